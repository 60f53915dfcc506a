class Main {
    public static void main(String[] args) {
        System.out.println(5.5 % 2 + " " + -5.5 % 2 + " " + -4.0 % 2 + " " + 1e18 % 7); // prints: 1.5 -1.5 -0.0 1.0
    }
}
