class A {}
class B extends A {}

class Main {
    public static void main(String[] args) {
        A a = new B();
        System.out.println((a.getClass() == A.class) + " " + (a.getClass() == B.class) + " " + a.getClass().equals(B.class)); // prints: false true true
    }
}
