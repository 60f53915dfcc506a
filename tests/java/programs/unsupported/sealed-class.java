sealed class A permits B {}
final class B extends A {}

class Main {
    public static void main(String[] args) {
        System.out.println(1); // prints: 1
    }
}
