import java.util.Random;

class Main {
    public static void main(String[] args) {
        Random r = new Random(-5_000_000_000L);
        System.out.println(r.nextDouble() + " " + r.nextBoolean() + " " + r.nextLong() + " " + r.nextLong()); // prints: 0.16662741809223514 true -8499613809973083271 -9165425143716864000
    }
}
