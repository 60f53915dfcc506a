class Main {
    public static void main(String[] args) {
        System.out.println("hello); // does not compile: unclosed string literal
        System.out.println("world");
    }
}
