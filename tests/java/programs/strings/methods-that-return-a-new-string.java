class Main {
    public static void main(String[] args) {
        String s = "abc";
        System.out.println((s.substring(1) == "bc") + " " + (s.toUpperCase() == "ABC") + " " + (s.replace("a", "a") == s) + " " + (String.valueOf(1) == "1")); // prints: false false true false
    }
}
