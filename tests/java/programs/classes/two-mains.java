class Other { public static void main(String[] args) { System.out.println("other"); } }
public class Main { public static void main(String[] args) { System.out.println("main"); } } // prints: main
