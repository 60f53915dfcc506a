class Main {
    public static void main(String[] args) {
        String s = "\u2003\1 x \u00a0\t";
        System.out.println(s.trim().length() + " " + s.strip().length()); // prints: 6 5
    }
}
