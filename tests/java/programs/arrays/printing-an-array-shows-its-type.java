class Main {
    public static void main(String[] args) {
        System.out.println(("" + new int[0]).startsWith("[I@") + " " + new String[0].toString().startsWith("[Ljava.lang.String;@") + " " + ("" + new char[] {'a'}).startsWith("[C@")); // prints: true true true
    }
}
