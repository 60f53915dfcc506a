interface I {}
class A extends I {} // does not compile: no interface expected here

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
