class A {
    static final int N = 2 * 3;
    static final String S = "s" + N;
    static final Integer BOX = 1;
    static { System.out.println("loaded"); }
}

class Main {
    public static void main(String[] args) {
        System.out.println(A.N + A.S); // prints: 6s6
        System.out.println(A.BOX); // prints: loaded
                                   // prints: 1
    }
}
