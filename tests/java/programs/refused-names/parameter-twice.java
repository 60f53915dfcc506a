class Main {
    static void f(int a,
        int a) {} // does not compile: variable a is already defined in method f(int,int)

    public static void main(String[] args) {
        System.out.println(1);
    }
}
