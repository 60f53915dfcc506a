class Main {
    public static void main(String[] args) {
        System.out.printf("%s-%s%n", new String[] {"a", "b"}); // prints: a-b
        System.out.printf("%s+%s%n", new Object[] {1, 2.0}); // prints: 1+2.0
    }
}
