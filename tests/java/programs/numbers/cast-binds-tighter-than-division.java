class Main {
    public static void main(String[] args) {
        int a = 7, b = 2;
        double late = a / b;
        System.out.println(late + " " + (double) a / b + " " + (double) (a / b) + " " + (int) 2.5 * 2.5); // prints: 3.0 3.5 3.0 5.0
    }
}
