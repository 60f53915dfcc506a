class Main {
    public static void main(String[] args) {
        System.out.println(1 -2147483648); // does not compile: integer number too large
    }
}
