abstract class A {}

class Main {
    public static void main(String[] args) {
        new A(); // does not compile: A is abstract; cannot be instantiated
    }
}
