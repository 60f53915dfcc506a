class A {}
class B {}

class Main {
    public static void main(String[] args) {
        System.out.println(new A() == new B()); // does not compile: incomparable types: A and B
    }
}
