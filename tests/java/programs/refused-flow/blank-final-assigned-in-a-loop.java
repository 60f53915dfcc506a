class Main {
    public static void main(String[] args) {
        final int n;
        while (args.length > 0) n = 1; // does not compile: variable n might be assigned in loop
    }
}
