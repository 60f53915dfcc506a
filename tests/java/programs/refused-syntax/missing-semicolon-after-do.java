class Main {
    public static void main(String[] args) {
        do {
            System.out.println(1);
        } while (false) // does not compile: ';' expected
        System.out.println(2);
    }
}
