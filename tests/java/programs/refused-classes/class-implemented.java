class A {}
class B implements A {} // does not compile: interface expected here

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
