class A { public private int n; } // does not compile: illegal combination of modifiers: public and private

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
