class Main {
    public static void main(String[] args) {
        String s = "abc";
        System.out.println((s.substring(0) == s) + " " + (s.trim() == s) + " " + (s.toLowerCase() == s) + " " + (s.toString() == s)); // prints: true true true true
        System.out.println((s.replace('x', 'y') == s) + " " + (s.replace("x", "y") == s) + " " + (String.valueOf(s) == s) + " " + (s.repeat(1) == s) + " " + (s.strip() == s)); // prints: true true true true true
    }
}
