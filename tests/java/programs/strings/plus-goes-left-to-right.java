class Main {
    public static void main(String[] args) {
        System.out.println(1 + 2 + "x" + 1 + 2 + (1 + 2) + 2 * 3); // prints: 3x1236
    }
}
