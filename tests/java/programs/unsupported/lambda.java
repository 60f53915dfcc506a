class Main {
    public static void main(String[] args) {
        Runnable r = () -> System.out.println(1);
        r.run(); // prints: 1
    }
}
