class Main {
    public static void main(String[] args) {
        System.out.println(1.0 + " " + 100.0 + " " + (0.1 + 0.2) + " " + 1.0 / 3 + " " + 1234567.0 + " " + 0.001); // prints: 1.0 100.0 0.30000000000000004 0.3333333333333333 1234567.0 0.001
    }
}
