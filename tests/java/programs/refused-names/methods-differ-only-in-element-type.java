import java.util.List;

class Main {
    static void f(List<String> l) {}
    static void f(List<Integer> l) {} // does not compile: name clash: f(java.util.List<java.lang.Integer>) and f(java.util.List<java.lang.String>) have the same erasure

    public static void main(String[] args) {
        System.out.println(1);
    }
}
