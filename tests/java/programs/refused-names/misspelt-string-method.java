class Main {
    public static void main(String[] args) {
        System.out.println("abc".lenght()); // does not compile: cannot find symbol
    }
}
