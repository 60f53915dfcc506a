class Log { static int say(String s) { System.out.println(s); return 1; } }
interface Plain { int A = Log.say("Plain"); }
interface Rich { int B = Log.say("Rich"); default void f() {} }
class C implements Plain, Rich { static { Log.say("C"); } }

class Main {
    public static void main(String[] args) {
        new C(); // prints: Rich
                 // prints: C
        System.out.println(C.A); // prints: Plain
                                 // prints: 1
    }
}
