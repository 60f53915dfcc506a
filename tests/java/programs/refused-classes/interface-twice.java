interface I {}
class A implements I, I {} // does not compile: repeated interface

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
