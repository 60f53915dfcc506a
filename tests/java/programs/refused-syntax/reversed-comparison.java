class Main {
    public static void main(String[] args) {
        int n = 1;
        if (n => 1) System.out.println(n); // does not compile: illegal start of expression
    }
}
