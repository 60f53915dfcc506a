class Main {
    public static void main(String[] args) {
        class Local {}
        System.out.println(1); // prints: 1
    }
}
