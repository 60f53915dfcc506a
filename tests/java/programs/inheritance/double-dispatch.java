class A { String meet(A o) { return o.metBy(this); } String metBy(A o) { return "AA"; } String metBy(B o) { return "BA"; } }
class B extends A { String meet(A o) { return o.metBy(this); } String metBy(B o) { return "BB"; } }

class Main {
    public static void main(String[] args) {
        A a = new A(), b = new B();
        System.out.println(a.meet(a) + a.meet(b) + b.meet(a) + b.meet(b)); // prints: AAAABABB
    }
}
