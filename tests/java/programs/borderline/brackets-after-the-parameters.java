class Main {
    static int f()[] { return new int[1]; }

    public static void main(String[] args) {
        System.out.println(f().length); // prints: 1
    }
}
