class A {
    int n = 1;
    A(boolean early) { if (early) return; n = 2; }
}

class Main {
    public static void main(String[] args) {
        System.out.println(new A(true).n + " " + new A(false).n); // prints: 1 2
    }
}
