class Odd extends IllegalArgumentException { public String getMessage() { return "mine"; } }

class Main {
    public static void main(String[] args) {
        System.out.println(new Odd()); // prints: Odd: mine
    }
}
