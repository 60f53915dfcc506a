class Main {
    static boolean say(String s, boolean b) { System.out.print(s); return b; }

    public static void main(String[] args) {
        System.out.println(say("a", false) && say("b", true)); // prints: afalse
        System.out.println(say("c", true) || say("d", true)); // prints: ctrue
        System.out.println(say("e", false) & say("f", true) | say("g", true) ^ say("h", true)); // prints: efghfalse
    }
}
