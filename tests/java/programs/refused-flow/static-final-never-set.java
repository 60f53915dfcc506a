class A {
    static final int N;
    A() {} // does not compile: variable N might not have been initialized
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
