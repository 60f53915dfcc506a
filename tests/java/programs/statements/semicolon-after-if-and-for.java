class Main {
    public static void main(String[] args) {
        int n = 0;
        if (n > 5); { System.out.println("runs"); } // prints: runs
        for (; n < 3; n++);
        System.out.println(n); // prints: 3
    }
}
