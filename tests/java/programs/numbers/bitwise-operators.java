class Main {
    public static void main(String[] args) {
        int n = 12;
        System.out.println((n & 10) + " " + (n | 3) + " " + (n ^ 5) + " " + ~n + " " + (-1 & 0xFFFFFFFFL) + " " + ~0L + " " + ~'a'); // prints: 8 15 9 -13 4294967295 -1 -98
    }
}
