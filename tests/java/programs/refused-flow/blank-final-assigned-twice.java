class Main {
    public static void main(String[] args) {
        final int n;
        if (args.length == 0) n = 1;
        n = 2; // does not compile: variable n might already have been assigned
    }
}
