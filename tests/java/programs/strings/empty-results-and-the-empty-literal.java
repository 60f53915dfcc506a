class Main {
    public static void main(String[] args) {
        String s = "abc";
        System.out.println((s.substring(3) == "") + " " + (s.substring(1, 1) == "") + " " + (" ".trim() == "") + " " + (s.repeat(0) == "") + " " + (new String() == "")); // prints: true true true true false
    }
}
