class Main {
    public static void main(String[] args) {
        String s = "a";
        if (s == 'a') System.out.println(1); // does not compile: bad operand types for binary operator '=='
    }
}
