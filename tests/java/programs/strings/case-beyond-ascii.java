class Main {
    public static void main(String[] args) {
        System.out.println("straße".toUpperCase() + " " + "ÉÑ".toLowerCase() + " " + "ß".equalsIgnoreCase("SS") + " " + Character.toUpperCase('ß')); // prints: STRASSE éñ false ß
    }
}
