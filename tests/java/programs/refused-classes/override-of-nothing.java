class A {
    @Override // does not compile: method does not override or implement a method from a supertype
    public boolean equals(A other) { return true; }
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
