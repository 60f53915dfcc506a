class Main {
    public static void main(String[] args) {
        boolean b = true;
        b++; // does not compile: bad operand type boolean for unary operator '++'
    }
}
