class Main {
    public static void main(String[] args) {
        long odd = 9007199254740993L;
        double near = odd;
        System.out.println((odd == near) + " " + (long) near + " " + (odd > 9007199254740992L) + " " + (odd > 9007199254740992.0)); // prints: true 9007199254740992 true false
    }
}
