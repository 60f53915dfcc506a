class Main {
    public static void main(String[] args) {
        for (int i = 0; i < 2; i++) {}
        System.out.println(i); // does not compile: cannot find symbol
    }
}
