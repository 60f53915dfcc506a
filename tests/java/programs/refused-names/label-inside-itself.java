class Main {
    public static void main(String[] args) {
        a: for (;;) {
            a: for (;;) {} // does not compile: label a already in use
        }
    }
}
