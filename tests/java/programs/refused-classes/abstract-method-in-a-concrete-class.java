class A { // does not compile: A is not abstract and does not override abstract method f() in A
    abstract void f();
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
