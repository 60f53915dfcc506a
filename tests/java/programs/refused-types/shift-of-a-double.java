class Main {
    public static void main(String[] args) {
        System.out.println(1.0 << 2); // does not compile: bad operand types for binary operator '<<'
    }
}
