class Main {
    public static void main(String[] args) {
        record: for (;;) break record;
        open: for (;;) break open;
        System.out.println(1); // prints: 1
    }
}
