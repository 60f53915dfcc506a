class Main {
    public static void main(String[] args) {
        int n = (n = 2) * n;
        System.out.println(n); // prints: 4
    }
}
