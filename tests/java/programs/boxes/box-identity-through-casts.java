class Main {
    public static void main(String[] args) {
        Integer a = 1000;
        System.out.println((Integer) a == a); // prints: true
        System.out.println((Integer) (int) a == a); // prints: false
        boolean b = true;
        System.out.println((b ? a : a) == a); // prints: true
        System.out.println((Object) (b ? a : 0) == a); // prints: false
        System.out.println((Object) (a = 2000) == a); // prints: true
        System.out.println((Object) (a += 1) == a); // prints: true
        System.out.println((Object) (++a) == a); // prints: true
        System.out.println(Integer.valueOf("100") == Integer.valueOf(100)); // prints: true
    }
}
