import static java.lang.Math.max;

class Main {
    public static void main(String[] args) {
        System.out.println(max(1, 2)); // prints: 2
    }
}
