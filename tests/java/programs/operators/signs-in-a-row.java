class Main {
    public static void main(String[] args) {
        int a = 5, b = 2;
        System.out.println(a - -b + " " + (a+++b) + " " + (a---b) + " " + - - a + " " + -+-a + " " + !!true + " " + ~-a); // prints: 7 7 4 5 5 true 4
    }
}
