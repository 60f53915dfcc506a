class Main {
    public static void main(String[] args) {
        System.out.println(java.math.BigInteger.TEN.pow(20)); // prints: 100000000000000000000
    }
}
