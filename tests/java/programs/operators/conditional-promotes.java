class Main {
    public static void main(String[] args) {
        boolean yes = true;
        int n = 0;
        System.out.println(yes ? 1 : 2.0); // prints: 1.0
        System.out.println(yes ? 'a' : 0); // prints: a
        System.out.println(yes ? 'a' : n); // prints: 97
        System.out.println(yes ? 'a' : 70000); // prints: 97
        System.out.println(yes ? 98 : 'a'); // prints: b
        System.out.println(yes ? 'a' : 0L); // prints: 97
    }
}
