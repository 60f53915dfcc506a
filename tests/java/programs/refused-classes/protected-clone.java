class A {}

class Main {
    public static void main(String[] args) {
        new A().clone(); // does not compile: clone() has protected access in java.lang.Object
    }
}
