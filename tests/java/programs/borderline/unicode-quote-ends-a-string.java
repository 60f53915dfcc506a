class Main {
    public static void main(String[] args) {
        System.out.println("a\u0022 + \u0022b"); // prints: ab
    }
}
