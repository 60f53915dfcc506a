interface I {
    void f()
    { // does not compile: interface abstract methods cannot have body
    }
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
