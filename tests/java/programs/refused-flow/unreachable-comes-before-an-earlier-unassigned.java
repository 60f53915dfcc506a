class Main {
    public static void main(String[] args) {
        int n;
        System.out.println(n);
        return;
        System.out.println(1); // does not compile: unreachable statement
    }
}
