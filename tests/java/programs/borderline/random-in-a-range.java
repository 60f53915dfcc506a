import java.util.Random;

class Main {
    public static void main(String[] args) {
        System.out.println(new Random(1).nextInt(5, 10) + " " + new Random(1).nextGaussian()); // prints: 5 1.561581040188955
    }
}
