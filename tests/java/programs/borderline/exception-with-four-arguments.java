class A extends RuntimeException { A() { super("m", null, false, false); } }

class Main {
    public static void main(String[] args) {
        System.out.println(new A()); // prints: A: m
    }
}
