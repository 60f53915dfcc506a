class Main {
    public static void main(String[] args) {
        System.out.println(new int[1][0].length + " " + (new double[1])[0] + " " + (new boolean[1])[0] + " " + (new String[1])[0] + " " + (int) (new char[1])[0] + " " + (new long[1])[0]); // prints: 1 0.0 false null 0 0
    }
}
