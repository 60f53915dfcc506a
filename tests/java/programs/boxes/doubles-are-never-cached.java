class Main {
    public static void main(String[] args) {
        Double a = 1.0, b = 1.0, same = a;
        System.out.println((a == b) + " " + (a == same) + " " + (a <= b) + " " + (a == 1)); // prints: false true true true
    }
}
