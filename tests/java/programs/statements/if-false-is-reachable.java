class Main {
    public static void main(String[] args) {
        int n;
        if (false) { System.out.println(n); }
        if (true) n = 1;
        System.out.println(n); // prints: 1
    }
}
