class Main {
    public static void main(String[] args) {
        char c = 'a';
        c += 1.9;
        System.out.println(c); // prints: b
        c ^= ' ';
        System.out.println(c); // prints: B
        c >>= 1;
        System.out.println(c); // prints: !
    }
}
