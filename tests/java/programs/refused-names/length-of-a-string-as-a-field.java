class Main {
    public static void main(String[] args) {
        System.out.println("abc".length); // does not compile: cannot find symbol
    }
}
