class A { String name = "A"; String name() { return name; } }
class B extends A { String name = "B"; }

class Main {
    public static void main(String[] args) {
        B b = new B();
        A a = b;
        System.out.println(a.name + b.name + b.name() + ((A) b).name); // prints: ABAA
    }
}
