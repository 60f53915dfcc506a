import java.util.Random;

class Main {
    public static void main(String[] args) {
        Random r = new Random(42);
        System.out.println(r.nextInt() + " " + r.nextInt(10) + " " + r.nextInt(100) + " " + r.nextInt(1)); // prints: -1170105035 3 48 0
    }
}
