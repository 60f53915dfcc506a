class Main {
    public static void main(String[] args) {
        String s = "banana";
        System.out.println(s.lastIndexOf("an") + " " + s.lastIndexOf('a') + " " + s.lastIndexOf("") + " " + s.lastIndexOf('b', -1) + " " + s.lastIndexOf("a", 2)); // prints: 3 5 6 -1 1
    }
}
