interface I { int N = 1; }

class Main {
    public static void main(String[] args) {
        I.N = 2; // does not compile: cannot assign a value to final variable N
    }
}
