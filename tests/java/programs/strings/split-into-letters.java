class Main {
    public static void main(String[] args) {
        String[] letters = "abc".split("");
        System.out.println(letters.length + letters[0] + letters[2] + "".split("").length); // prints: 3ac1
    }
}
