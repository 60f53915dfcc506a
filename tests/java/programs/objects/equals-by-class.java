class A { public boolean equals(Object o) { return o != null && getClass() == o.getClass(); } }
class B extends A {}

class Main {
    public static void main(String[] args) {
        System.out.println(new A().equals(new B()) + " " + new B().equals(new B())); // prints: false true
    }
}
