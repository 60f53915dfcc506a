class Main {
    public static void main(String[] args) {
        String s = String.format("%s has %d hp", "Imp", 3);
        System.out.println(s.length() + s); // prints: 12Imp has 3 hp
    }
}
