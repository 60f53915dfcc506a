class Main {
    public static void main(String[] args) {
        System.out.println(1);
        void helper() {} // does not compile: illegal start of expression
    }
}
