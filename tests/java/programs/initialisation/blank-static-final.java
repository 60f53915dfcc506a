class A {
    static final int N;
    static int peek() { return N; }
    static { System.out.println(peek()); N = 4; }
}

class Main {
    public static void main(String[] args) {
        System.out.println(A.N); // prints: 0
                                 // prints: 4
    }
}
