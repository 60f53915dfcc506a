class Main {
    public static void main(String[] args) {
        int n = 1;
        (n) = 2;
        (n)++;
        ((n)) += 4;
        System.out.println(n); // prints: 7
    }
}
