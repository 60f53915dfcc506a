interface I {}

class Main {
    public static void main(String[] args) {
        I i = new I(); // does not compile: I is abstract; cannot be instantiated
    }
}
