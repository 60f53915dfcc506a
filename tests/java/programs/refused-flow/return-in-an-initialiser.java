class A { { return; } } // does not compile: return outside method

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
