interface L { default String f() { return "L"; } }
interface R { default String f() { return "R"; } }
class Both implements L, R { public String f() { return R.super.f() + L.super.f(); } }

class Main {
    public static void main(String[] args) {
        System.out.println(new Both().f()); // prints: RL
    }
}
