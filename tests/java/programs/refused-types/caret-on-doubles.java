class Main {
    public static void main(String[] args) {
        System.out.println(2.0 ^ 3); // does not compile: bad operand types for binary operator '^'
    }
}
