class Main {
    static <T> T same(T t) { return t; }

    public static void main(String[] args) {
        System.out.println(same(1)); // prints: 1
    }
}
