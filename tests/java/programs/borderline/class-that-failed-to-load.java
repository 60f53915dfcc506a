class A { static int n = Integer.parseInt("x"); }

class Main {
    public static void main(String[] args) {
        try { System.out.println(A.n); } catch (Throwable t) { System.out.println(t); } // prints: java.lang.ExceptionInInitializerError
        try { System.out.println(A.n); } catch (Throwable t) { System.out.println(t); } // prints: java.lang.NoClassDefFoundError: Could not initialize class A
    }
}
