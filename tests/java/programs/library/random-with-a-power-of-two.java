import java.util.Random;

class Main {
    public static void main(String[] args) {
        Random r = new Random(7);
        System.out.println(r.nextInt(16) + " " + r.nextInt(1 << 30) + " " + r.nextInt(2)); // prints: 11 685624582 1
    }
}
