interface Spell { int cast(int n); }

class Main {
    public static void main(String[] args) {
        Spell s = n -> n + 1;
        System.out.println(s.cast(1)); // prints: 2
    }
}
