class Main {
    public static void main(String[] args) {
        System.out.println(Math.floor(2.7) + " " + Math.floor(-2.1) + " " + Math.ceil(-0.5) + " " + Math.ceil(7 / 2)); // prints: 2.0 -3.0 -0.0 3.0
    }
}
