class Main {
    public static void main(String[] args) {
        String s = "a", empty = "";
        System.out.println((s + "" == s) + " " + (empty + s == s) + " " + (s.concat("") == s)); // prints: false false true
    }
}
