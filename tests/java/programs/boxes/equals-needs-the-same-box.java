class Main {
    public static void main(String[] args) {
        Long one = 1L;
        Character a = 'a';
        System.out.println(one.equals(1) + " " + one.equals(1L) + " " + a.equals(97) + " " + a.equals("a")); // prints: false true false false
    }
}
