class Main {
    public static void main(String[] args) {
        System.out.println(2e23); // prints: 1.9999999999999998E23
        System.out.println(1.0E23); // prints: 9.999999999999999E22
        System.out.println(2.82879384806159E17); // prints: 2.82879384806159008E17
        System.out.println(Math.pow(2, -44)); // prints: 5.6843418860808015E-14
    }
}
