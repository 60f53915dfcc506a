class Main {
    public static void main(String[] args) {
        System.out.println("a1b2".replaceAll("[0-9]", "#")); // prints: a#b#
    }
}
