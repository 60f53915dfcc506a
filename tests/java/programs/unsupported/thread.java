class Main {
    public static void main(String[] args) {
        System.out.println(Thread.currentThread().getName()); // prints: main
    }
}
