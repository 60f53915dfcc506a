class A { default void f() {} } // does not compile: modifier default not allowed here

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
