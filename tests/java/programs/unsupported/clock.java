class Main {
    public static void main(String[] args) {
        System.out.println(System.currentTimeMillis() > 0); // prints: true
    }
}
