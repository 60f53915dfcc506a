class Main {
    public static void main(String[] args) {
        int a = 1;
        System.out.println("same: " + a == 1); // does not compile: bad operand types for binary operator '=='
    }
}
