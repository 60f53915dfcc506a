class A { static int n = Integer.parseInt("x"); }
class B extends A {}

class Main {
    public static void main(String[] args) {
        try { new B(); } catch (Error e) { System.out.println(e + " " + e.getCause()); } // prints: java.lang.ExceptionInInitializerError java.lang.NumberFormatException: For input string: "x"
        try { new B(); } catch (Error e) { System.out.println(e + " " + e.getCause()); } // prints: java.lang.NoClassDefFoundError: Could not initialize class B java.lang.ExceptionInInitializerError: Exception java.lang.ExceptionInInitializerError [in thread "main"]
        try { new A(); } catch (Error e) { System.out.println(e); } // prints: java.lang.NoClassDefFoundError: Could not initialize class A
    }
}
