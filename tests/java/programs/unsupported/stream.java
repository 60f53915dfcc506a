class Main {
    public static void main(String[] args) {
        System.out.println("abc".chars().count()); // prints: 3
    }
}
