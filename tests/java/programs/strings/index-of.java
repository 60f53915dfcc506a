class Main {
    public static void main(String[] args) {
        String s = "banana";
        System.out.println(s.indexOf("an") + " " + s.indexOf('a', 2) + " " + s.indexOf("x") + " " + s.indexOf("", 99) + " " + s.indexOf(98) + " " + s.indexOf("b", -5)); // prints: 1 3 -1 6 0 0
    }
}
