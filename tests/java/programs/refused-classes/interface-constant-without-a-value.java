interface I { int N; } // does not compile: = expected

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
