class Main {
    public static void main(String[] args) {
        char c = 'a';
        System.out.println(c + 1); // prints: 98
        System.out.println((char) (c + 1)); // prints: b
        System.out.println(c + 'b' + "" + c + 'b'); // prints: 195ab
        System.out.println(-c + " " + c / 2.0 + " " + ('7' - '0')); // prints: -97 48.5 7
    }
}
