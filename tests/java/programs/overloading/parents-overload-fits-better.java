class A { String f(int n) { return "A int"; } }
class B extends A { String f(double n) { return "B double"; } }

class Main {
    public static void main(String[] args) {
        System.out.println(new B().f(1) + ", " + new B().f(1L)); // prints: A int, B double
    }
}
