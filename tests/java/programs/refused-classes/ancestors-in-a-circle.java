class A extends B {} // does not compile: cyclic inheritance involving A
class B extends A {}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
