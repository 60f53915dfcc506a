class Main {
    public static void main(String[] args) {
        System.out.println(1. + " " + .5 + " " + 1d + " " + 2D + " " + 1e2 + " " + 1E+2 + " " + 1_0.0_1 + " " + 09.5 + " " + 0e0); // prints: 1.0 0.5 1.0 2.0 100.0 100.0 10.01 9.5 0.0
    }
}
