class A { static static int n; } // does not compile: repeated modifier

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
