class Main {
    public static void main(String[] args) {
        System.out.println(1..2); // does not compile: ')' expected
    }
}
