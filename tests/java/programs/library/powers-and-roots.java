class Main {
    public static void main(String[] args) {
        System.out.println(Math.pow(2, 10) + " " + Math.pow(2, -1) + " " + Math.pow(0, 0) + " " + Math.sqrt(2) + " " + Math.sqrt(-1) + " " + Math.pow(10, 15) + " " + Math.pow(-8, 1.0 / 3)); // prints: 1024.0 0.5 1.0 1.4142135623730951 NaN 1.0E15 NaN
    }
}
