interface A { Object get(); }
interface B { String get(); }
interface C extends A, B {}
class D implements C { public String get() { return "both"; } }

class Main {
    public static void main(String[] args) {
        C c = new D();
        A a = c;
        System.out.println(c.get().length() + " " + a.get()); // prints: 4 both
    }
}
