class Main {
    public static void main(String[] args) {
        CharSequence s = "abc";
        System.out.println(s.length()); // prints: 3
    }
}
