class Main {
    public static void main(String[] args) {
        Integer a = 1000, old = a;
        Integer given = a++;
        System.out.println(given == old); // prints: true
    }
}
