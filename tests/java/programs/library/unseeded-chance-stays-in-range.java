import java.util.Random;

class Main {
    public static void main(String[] args) {
        double d = Math.random();
        int n = new Random().nextInt(6);
        System.out.println(d >= 0 && d < 1 && n >= 0 && n < 6); // prints: true
    }
}
