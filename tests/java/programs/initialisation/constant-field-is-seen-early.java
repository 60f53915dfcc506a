class A {
    A() { show(); }
    void show() {}
}
class B extends A {
    final int constant = 5;
    final Integer boxed = 6;
    final int late;
    B() { late = 7; }
    void show() { System.out.println(constant + " " + this.constant + " " + boxed + " " + late); }
}

class Main {
    public static void main(String[] args) {
        new B(); // prints: 5 5 null 0
    }
}
