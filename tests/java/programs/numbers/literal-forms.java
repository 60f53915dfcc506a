class Main {
    public static void main(String[] args) {
        System.out.println(0x1F + " " + 017 + " " + 0b101 + " " + 1_000 + " " + 0xFFFFFFFF + " " + 0xFFFFFFFFL + " " + 0x8000000000000000L + " " + 037777777777 + " " + 00 + " " + 1l); // prints: 31 15 5 1000 -1 4294967295 -9223372036854775808 -1 0 1
    }
}
