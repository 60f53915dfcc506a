class Main {
    public static void main(String[] args) {
        int a;
        long b;
        double c;
        c = b = a = 'a';
        System.out.println(a + " " + b + " " + c); // prints: 97 97 97.0
    }
}
