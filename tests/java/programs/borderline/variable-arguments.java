class Main {
    static int count(int... n) { return n.length; }

    public static void main(String[] args) {
        System.out.println(count(1, 2)); // prints: 2
    }
}
