class Main {
    public static void main(String[] args) {
        while (1 < 2) {}
        System.out.println(1); // does not compile: unreachable statement
    }
}
