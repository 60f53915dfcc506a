class Main {
    public static void main(String[] args) {
        System.out.println(Math.pow(1.05, 10) + " " + Math.pow(1.1, 2) + " " + Math.pow(10, -5) + " " + Math.pow(3, 40) + " " + Math.pow(2, 0.5)); // prints: 1.628894626777442 1.2100000000000002 1.0E-5 1.2157665459056929E19 1.4142135623730951
    }
}
