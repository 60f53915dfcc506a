class Main {
    public static void main(String[] args) {
        int most = Integer.MAX_VALUE;
        System.out.println((most + 1) + " " + most * 2 + " " + most * most + " " + -(most + 1)); // prints: -2147483648 -2 1 -2147483648
    }
}
