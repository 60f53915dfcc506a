class Main {
    static int say(int n) { System.out.print(n); return n; }

    public static void main(String[] args) {
        System.out.println(" " + (say(1) + say(2) * say(3) - say(4))); // prints: 1234 3
    }
}
