class A { default { System.out.println("block"); } }

class Main {
    public static void main(String[] args) {
        new A(); // prints: block
    }
}
