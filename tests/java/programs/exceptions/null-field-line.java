class A { A next; int n; }

class Main {
    public static void main(String[] args) {
        A a = new A();
        int n = a // throws: java.lang.NullPointerException
            .next
            .n;
    }
}
