class Main {
    static String f(int n) { return "int"; }
    static String f(long n) { return "long"; }
    static String f(Object n) { return "Object"; }

    public static void main(String[] args) {
        Integer box = 1;
        System.out.println(f(switch (1) { case 1 -> 1; default -> 2L; }) + f(switch (1) { case 1 -> box; default -> 2; }) + f(switch (1) { default -> box; })); // does not compile: reference to f is ambiguous
    }
}
