class Main {
    public static void main(String[] args) {
        for (char c : "aZ5 _é\t".toCharArray()) {
            System.out.println(Character.isLetter(c) + " " + Character.isDigit(c) + " " + Character.isUpperCase(c) + " " + Character.isLowerCase(c) + " " + Character.isWhitespace(c) + " " + Character.isLetterOrDigit(c)); // prints: true false false true false true
                                                                                                                                                                                                                             // prints: true false true false false true
                                                                                                                                                                                                                             // prints: false true false false false true
                                                                                                                                                                                                                             // prints: false false false false true false
                                                                                                                                                                                                                             // prints: false false false false false false
                                                                                                                                                                                                                             // prints: true false false true false true
                                                                                                                                                                                                                             // prints: false false false false true false
        }
    }
}
