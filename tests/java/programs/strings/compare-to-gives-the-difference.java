class Main {
    public static void main(String[] args) {
        System.out.println("apple".compareTo("cherry") + " " + "ab".compareTo("abcd") + " " + "a".compareTo("A") + " " + "a".compareToIgnoreCase("B") + " " + "".compareTo("")); // prints: -2 -2 32 -1 0
    }
}
