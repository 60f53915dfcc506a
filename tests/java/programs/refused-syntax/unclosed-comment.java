class Main {
    public static void main(String[] args) {
        System.out.println(1);
        /* to do // does not compile: unclosed comment
        System.out.println(2);
    }
}
