class Main {
    public static void main(String[] args) {
        System.out.printf("%05d %05d %08.2f %03d%n", 42, -42, -3.14159, 12345); // prints: 00042 -0042 -0003.14 12345
    }
}
