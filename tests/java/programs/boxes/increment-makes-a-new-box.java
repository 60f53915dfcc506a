class Main {
    public static void main(String[] args) {
        Integer a = 1000, b = a;
        a++;
        System.out.println(a + " " + b); // prints: 1001 1000
        a--;
        System.out.println(a == b); // prints: false
    }
}
