class Main {
    public static void main(String[] args) {
        int n = Math.round(7 / 2);
        System.out.println(n + " " + Math.round(123456789)); // prints: 3 123456792
    }
}
