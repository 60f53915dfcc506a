interface Top { default String f() { return "Top"; } }
interface L extends Top {}
interface R extends Top { default String f() { return "R"; } }
class A implements L, R { public String f() { return L.super.f(); } } // does not compile: bad type qualifier L in default super call

class Main {
    public static void main(String[] args) {
        System.out.println(new A().f());
    }
}
