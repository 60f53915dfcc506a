class Main {
    public static void main(String[] args) {
        return;
        System.out.println(1); // does not compile: unreachable statement
    }
}
