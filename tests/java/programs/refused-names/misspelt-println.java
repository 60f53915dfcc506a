class Main {
    public static void main(String[] args) {
        System.out.printLn(1); // does not compile: cannot find symbol
    }
}
