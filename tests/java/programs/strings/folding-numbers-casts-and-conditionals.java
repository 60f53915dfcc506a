class Main {
    public static void main(String[] args) {
        System.out.println("a" + 1 + 2.0 + true + 'c' + 3L == "a12.0truec3"); // prints: true
        System.out.println((String) "a" + (1 < 2 ? "b" : "c") == "ab"); // prints: true
        System.out.println("a" + Integer.MAX_VALUE == "a2147483647"); // prints: true
        System.out.println("a" + null == "anull"); // prints: false
    }
}
