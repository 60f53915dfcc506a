class Main {
    public static void main(String[] args) {
        boolean b = true;
        int n = 0;
        b |= n++ > 0;
        b ^= true;
        b &= n++ > 0;
        System.out.println(b + " " + n); // prints: false 2
    }
}
