final interface I {} // does not compile: illegal combination of modifiers: interface and final
class A { void f(void p) {} }

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
