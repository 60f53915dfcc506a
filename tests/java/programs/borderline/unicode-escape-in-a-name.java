class Main {
    public static void main(String[] args) {
        int \u0061 = 1;
        System.out.println(a); // prints: 1
    }
}
