class Main {
    static int n = 1;
    static { System.out.println("block " + n); n++; } // prints: block 1

    public static void main(String[] args) {
        System.out.println("main " + n); // prints: main 2
    }
}
