class A {
    A() {
        System.out.println(1);
        super(); // does not compile: call to super must be first statement in constructor
    }
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
