class Main {
    static String f(int n) { return "int"; }
    static String f(Object o) { return "Object"; }

    public static void main(String[] args) {
        Integer box = 1;
        System.out.println(f(box) + f(1) + f(1L) + f('c') + f(true)); // prints: ObjectintObjectintObject
    }
}
