class Main {
    public static void main(String[] args) {
        int n;
        if (args.length == 0 && (n = 1) > 0) {}
        System.out.println(n); // does not compile: variable n might not have been initialized
    }
}
