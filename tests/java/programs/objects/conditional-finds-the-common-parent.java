interface Loud { default String shout() { return "!"; } }
class A { String f() { return "A"; } }
class B extends A implements Loud {}
class C extends A implements Loud { String f() { return "C"; } }

class Main {
    public static void main(String[] args) {
        boolean no = false;
        Loud loud = no ? new B() : new C();
        System.out.println((no ? new B() : new C()).f() + loud.shout()); // prints: C!
    }
}
