class Main {
    public static void main(String[] args) {
        int n = 1;
        if (n == 1 || 2) System.out.println(n); // does not compile: bad operand types for binary operator '||'
    }
}
