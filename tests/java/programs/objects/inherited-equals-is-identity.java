class Gem { int size = 1; }

class Main {
    public static void main(String[] args) {
        Gem a = new Gem();
        System.out.println(a.equals(new Gem()) + " " + a.equals(a) + " " + a.equals(null)); // prints: false true false
    }
}
