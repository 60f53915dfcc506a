class Main {
    public static void main(String[] args) {
        byte b = (byte) 200;
        short s = 1;
        System.out.println(b + s); // prints: -55
    }
}
