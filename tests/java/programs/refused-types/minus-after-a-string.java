class Main {
    public static void main(String[] args) {
        System.out.println("left: " + 5 - 1); // does not compile: bad operand types for binary operator '-'
    }
}
