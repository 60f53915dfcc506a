class Main {
    public static void main(String[] args) {
        char c = 0;
        c--;
        System.out.println((int) c); // prints: 65535
        c += 66;
        System.out.println(c); // prints: A
    }
}
