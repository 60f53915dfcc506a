abstract class A { private abstract void f(); } // does not compile: illegal combination of modifiers: abstract and private

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
