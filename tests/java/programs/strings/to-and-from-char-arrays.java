class Main {
    public static void main(String[] args) {
        String s = "cat";
        char[] letters = s.toCharArray();
        letters[0] = 'b';
        System.out.println(s + new String(letters) + String.valueOf(letters)); // prints: catbatbat
    }
}
