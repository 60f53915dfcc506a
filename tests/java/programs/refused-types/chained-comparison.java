class Main {
    public static void main(String[] args) {
        int n = 2;
        System.out.println(1 < n < 3); // does not compile: bad operand types for binary operator '<'
    }
}
