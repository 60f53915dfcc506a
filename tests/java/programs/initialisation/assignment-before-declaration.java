class A {
    static { n = 5; m = 5; }
    static int n = 1;
    static int m;
}

class Main {
    public static void main(String[] args) {
        System.out.println(A.n + " " + A.m); // prints: 1 5
    }
}
