class Main {
    public static void main(String[] args) {
        System.out.println(0x1.8p1); // prints: 3.0
    }
}
