class A implements Comparable<A> { public int compareTo(A o) { return 1; } } // throws: java.lang.ClassCastException

class Main {
    public static void main(String[] args) {
        Comparable c = new A();
        System.out.println(c.compareTo(new A())); // prints: 1
        System.out.println(c.compareTo("s"));
    }
}
