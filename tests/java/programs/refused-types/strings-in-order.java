class Main {
    public static void main(String[] args) {
        System.out.println("a" < "b"); // does not compile: bad operand types for binary operator '<'
    }
}
