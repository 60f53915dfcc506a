class Main {
    public static void main(String[] args) {
        int a = 123456789, b = 987654321;
        System.out.println(a * b + " " + (long) a * b + " " + (long) (a * b)); // prints: -67153019 121932631112635269 -67153019
    }
}
