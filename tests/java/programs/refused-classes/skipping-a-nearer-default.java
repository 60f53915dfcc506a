interface Top { default void f() {} }
interface Low extends Top { default void f() {} }
class A implements Top, Low { public void f() { Top.super.f(); } } // does not compile: bad type qualifier Top in default super call

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
