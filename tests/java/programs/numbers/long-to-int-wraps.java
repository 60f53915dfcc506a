class Main {
    public static void main(String[] args) {
        long big = 5_000_000_000L;
        System.out.println((int) big + " " + (int) -big + " " + (int) (char) big + " " + (int) (char) -1 + " " + (int) (char) 1e10 + " " + (int) (char) -1.5); // prints: 705032704 -705032704 61952 65535 65535 65535
    }
}
