class Main {
    public static void main(String[] args) {
        Long a = 127L, b = 127L, c = 128L, d = 128L;
        Character e = 127, f = 127, g = 128, h = 128;
        Boolean yes = true;
        System.out.println((a == b) + " " + (c == d) + " " + (e == f) + " " + (g == h) + " " + (yes == Boolean.TRUE)); // prints: true false true false true
    }
}
