class Main {
    public static void main(String[] args) {
        final int code = 66;
        char a = 65, b = code, c = 'a' + 2;
        Character d = 68;
        System.out.println("" + a + b + c + d); // prints: ABcD
    }
}
