class Main {
    public static void main(String[] args) {
        System.out.println(String.valueOf(1) + String.valueOf('c') + String.valueOf(2.0) + String.valueOf(3L) + String.valueOf(true)); // prints: 1c2.03true
    }
}
