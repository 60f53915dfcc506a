class Main {
    public static void main(String[] args) {
        Object a = 100, b = 100, c = 1000;
        Integer d = 1000;
        System.out.println((a == b) + " " + (c == d) + " " + c.equals(d) + " " + (a instanceof Long)); // prints: true false true false
    }
}
