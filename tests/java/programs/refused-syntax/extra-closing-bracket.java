class Main {
    public static void main(String[] args) {
        System.out.println(1);
        System.out.println((2))); // does not compile: ';' expected
    }
}
