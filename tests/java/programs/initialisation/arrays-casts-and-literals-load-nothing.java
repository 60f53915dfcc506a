class A { static { System.out.println("loaded"); } }

class Main {
    public static void main(String[] args) {
        A[] many = new A[2];
        Object o = "s";
        A none = (A) null;
        System.out.println((o instanceof A) + " " + A.class + " " + many.length); // prints: false class A 2
    }
}
