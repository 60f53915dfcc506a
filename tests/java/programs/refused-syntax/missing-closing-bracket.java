class Main {
    public static void main(String[] args) {
        System.out.println(Math.max(1, 2); // does not compile: ')' expected
        System.out.println(3);
    }
}
