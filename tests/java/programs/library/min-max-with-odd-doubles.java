class Main {
    public static void main(String[] args) {
        System.out.println(Math.max(0.0, -0.0) + " " + Math.min(0.0, -0.0) + " " + Math.max(1, 0.0 / 0) + " " + Math.abs(-0.0)); // prints: 0.0 -0.0 NaN 0.0
    }
}
