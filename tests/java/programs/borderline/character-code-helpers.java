class Main {
    public static void main(String[] args) {
        System.out.println(Character.toUpperCase(97) + " " + Character.isLetter(97)); // prints: 65 true
    }
}
