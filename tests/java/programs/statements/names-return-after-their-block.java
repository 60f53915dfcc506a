class Main {
    public static void main(String[] args) {
        { int n = 1; System.out.println(n); } // prints: 1
        { String n = "two"; System.out.println(n); } // prints: two
        for (int n = 3; n < 4; n++) System.out.println(n); // prints: 3
        double n = 4;
        System.out.println(n); // prints: 4.0
    }
}
