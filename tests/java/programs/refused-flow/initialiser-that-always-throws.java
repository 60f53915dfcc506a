class A {
    static { throw new IllegalStateException(); } // does not compile: initializer must be able to complete normally
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
