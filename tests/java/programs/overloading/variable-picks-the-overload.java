class Main {
    static String f(Object o) { return "Object"; }
    static String f(String s) { return "String"; }

    public static void main(String[] args) {
        Object o = "s";
        System.out.println(f(o) + f("s") + f(null) + f((Object) null)); // prints: ObjectStringStringObject
    }
}
