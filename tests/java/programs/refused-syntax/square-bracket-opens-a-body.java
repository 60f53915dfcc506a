class Main {
    static void f() [ // does not compile: ';' expected
        System.out.println(1);
    }

    public static void main(String[] args) {
        f();
    }
}
