class Main {
    public static void main(String[] args) {
        StringBuilder b = new StringBuilder("ab");
        System.out.println(b.insert(0, b)); // prints: abab
    }
}
