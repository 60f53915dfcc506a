interface L { int N = 1; }
interface R { int N = 2; }
class A implements L, R {}

class Main {
    public static void main(String[] args) {
        System.out.println(A.N); // does not compile: reference to N is ambiguous
    }
}
