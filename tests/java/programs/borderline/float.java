class Main {
    public static void main(String[] args) {
        float f = 0.1f;
        System.out.println(f + 0.1); // prints: 0.20000000149011612
    }
}
