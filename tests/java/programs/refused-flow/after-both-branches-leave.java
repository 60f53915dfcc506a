class Main {
    public static void main(String[] args) {
        if (args.length == 0) return; else throw new IllegalStateException();
        ; // does not compile: unreachable statement
    }
}
