class A {
    final int n; // does not compile: variable n not initialized in the default constructor
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
