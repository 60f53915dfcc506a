class Main {
    public static void main(String[] args) {
        Double nan = 0.0 / 0, zero = 0.0;
        System.out.println(nan.equals(nan) + " " + zero.equals(-0.0) + " " + zero.compareTo(-0.0) + " " + Double.compare(nan, 1)); // prints: true false 1 1
    }
}
