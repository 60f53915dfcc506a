class A {
    void f(); // does not compile: missing method body, or declare abstract
    {
    }
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
