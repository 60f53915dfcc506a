class Main {
    public static void main(String[] args) {
        double nan = 0.0 / 0;
        System.out.println((nan == nan) + " " + (nan != nan) + " " + (nan < 1) + " " + !(nan >= 1) + " " + (0.0 == -0.0)); // prints: false true false true true
    }
}
