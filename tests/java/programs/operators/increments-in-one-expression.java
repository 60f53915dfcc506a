class Main {
    public static void main(String[] args) {
        int i = 1;
        System.out.println(i++ + ++i * i-- - --i); // prints: 9
        System.out.println(i); // prints: 1
    }
}
