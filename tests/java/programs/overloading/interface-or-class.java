interface I {}
class A implements I {}

class Main {
    static String f(I i) { return "I"; }
    static String f(Object o) { return "Object"; }

    public static void main(String[] args) {
        System.out.println(f(new A()) + f(null) + f((Object) new A())); // prints: IIObject
    }
}
