class Main {
    public static void main(String[] args) {
        int n = 1;
        if (n > 1) System.out.println("a");
        else (n < 1) System.out.println("b"); // does not compile: not a statement
    }
}
