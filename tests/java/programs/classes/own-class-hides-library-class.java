class Math { static int abs(int n) { return 42; } }
class Random { int nextInt(int n) { return 4; } }

class Main {
    public static void main(String[] args) {
        System.out.println(Math.abs(-1) + new Random().nextInt(6)); // prints: 46
    }
}
