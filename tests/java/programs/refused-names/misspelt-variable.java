class Main {
    public static void main(String[] args) {
        int count = 1;
        System.out.println(cuont); // does not compile: cannot find symbol
    }
}
