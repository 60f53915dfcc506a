class A {
    final int n;
    A(boolean b) {
        if (b) return; // does not compile: variable n might not have been initialized
        n = 1;
    }
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
