class Main {
    public static void main(String[] args) {
        do System.out.println(1); // does not compile: while expected
        System.out.println(2);
    }
}
