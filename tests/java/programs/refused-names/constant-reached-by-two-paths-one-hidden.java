interface Top { int N = 1; }
interface Low extends Top { int N = 2; }
class A implements Low, Top {}

class Main {
    public static void main(String[] args) {
        System.out.println(A.N); // does not compile: reference to N is ambiguous
    }
}
