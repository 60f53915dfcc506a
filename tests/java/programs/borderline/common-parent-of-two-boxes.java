class Main {
    public static void main(String[] args) {
        var n = args.length == 0 ? "s" : 1;
        System.out.println(n); // prints: s
    }
}
