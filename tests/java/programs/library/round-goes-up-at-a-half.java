class Main {
    public static void main(String[] args) {
        System.out.println(Math.round(2.5) + " " + Math.round(-2.5) + " " + Math.round(0.49999999999999994) + " " + Math.round(1e30) + " " + Math.round(0.0 / 0) + " " + Math.round(-0.2)); // prints: 3 -2 0 9223372036854775807 0 0
    }
}
