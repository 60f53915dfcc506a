class Main {
    public static void main(String[] args) {
        Number n = 1.5;
        System.out.println(n.intValue()); // prints: 1
    }
}
