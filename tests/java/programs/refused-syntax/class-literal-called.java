class Main {
    public static void main(String[] args) {
        System.out.class("a"); // does not compile: not a statement
    }
}
