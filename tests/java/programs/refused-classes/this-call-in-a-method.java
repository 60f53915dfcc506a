class A { void f() { this(); } } // does not compile: call to this must be first statement in constructor

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
