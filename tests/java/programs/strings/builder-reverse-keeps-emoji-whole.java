class Main {
    public static void main(String[] args) {
        System.out.println(new StringBuilder("a🐉b").reverse()); // prints: b🐉a
    }
}
