class Main {
    public static void main(String[] args) {
        int n = 0;
        System.out.println(n == null); // does not compile: bad operand types for binary operator '=='
    }
}
