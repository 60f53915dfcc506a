class Main {
    static int n = Integer.parseInt("x"); // throws: java.lang.ExceptionInInitializerError

    public static void main(String[] args) {
        System.out.println(n);
    }
}
