class A {}
class B extends A {}
class C extends A {}

class Main {
    public static void main(String[] args) {
        B b = (B) new C(); // does not compile: incompatible types: C cannot be converted to B
    }
}
