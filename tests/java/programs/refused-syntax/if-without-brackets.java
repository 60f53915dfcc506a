class Main {
    public static void main(String[] args) {
        int n = 1;
        if n > 0 { // does not compile: '(' expected
            System.out.println(n);
        }
    }
}
