class Main {
    public static void main(String[] args) {
        for (;;) { break outer; } // does not compile: undefined label: outer
    }
}
