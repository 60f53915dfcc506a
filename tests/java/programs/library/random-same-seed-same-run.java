import java.util.Random;

class Main {
    public static void main(String[] args) {
        Random a = new Random(3), b = new Random(3);
        System.out.println(a.nextInt(1000) == b.nextInt(1000)); // prints: true
        try { a.nextInt(0); } catch (IllegalArgumentException e) { System.out.println(e.getMessage()); } // prints: bound must be positive
    }
}
