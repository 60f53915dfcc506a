class Main {
    static int say() { System.out.println("right"); return 1; }

    public static void main(String[] args) {
        Integer n = null;
        System.out.println(n + say()); // throws: java.lang.NullPointerException
    }
}
