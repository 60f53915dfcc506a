class Log { static int say() { System.out.println("loaded"); return 1; } }
interface Top { Object f(); }
interface Low extends Top { int N = Log.say(); String f(); }
class A implements Low { public String f() { return ""; } }

class Main {
    public static void main(String[] args) {
        new A(); // prints: loaded
    }
}
