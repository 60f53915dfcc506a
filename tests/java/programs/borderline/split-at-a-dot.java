class Main {
    public static void main(String[] args) {
        System.out.println("a.b".split(".").length); // prints: 0
    }
}
