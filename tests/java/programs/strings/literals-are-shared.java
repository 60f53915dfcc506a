class Other { static String word = "imp"; }

class Main {
    public static void main(String[] args) {
        String a = "imp", b = new String("imp");
        System.out.println((a == Other.word) + " " + (a == b) + " " + a.equals(b) + " " + (a == b.intern())); // prints: true false true true
    }
}
