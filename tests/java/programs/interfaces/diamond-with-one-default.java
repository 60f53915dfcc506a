interface Top { int N = 1; default String f() { return "Top"; } }
interface L extends Top {}
interface R extends Top {}
class Both implements L, R {}

class Main {
    public static void main(String[] args) {
        System.out.println(new Both().f() + Both.N); // prints: Top1
    }
}
