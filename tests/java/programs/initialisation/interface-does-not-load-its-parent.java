class Log { static int say(String s) { System.out.println(s); return 1; } }
interface Top { int A = Log.say("Top"); default void f() {} }
interface Low extends Top { int B = Log.say("Low"); }

class Main {
    public static void main(String[] args) {
        System.out.println(Low.B); // prints: Low
                                   // prints: 1
    }
}
