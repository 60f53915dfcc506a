class Main {
    public static void main(String[] args) {
        System.out.println("s".getClass().getDeclaredFields().length > 0); // prints: true
    }
}
