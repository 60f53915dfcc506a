class Main {
    public static void main(String[] args) {
        int seven = 7;
        System.out.println(seven / 2 + " " + -seven / 2 + " " + seven % -3 + " " + -seven % 3 + " " + -7L / 2 + " " + -7L % 2); // prints: 3 -3 1 -1 -3 -1
    }
}
