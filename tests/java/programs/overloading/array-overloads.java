class Main {
    static String f(Object o) { return "Object"; }
    static String f(Object[] o) { return "Object[]"; }

    public static void main(String[] args) {
        System.out.println(f(new int[0]) + f(new String[0]) + f(new int[0][0])); // prints: ObjectObject[]Object[]
    }
}
