class Main {
    public static void main(String[] args) {
        found: {
            System.out.println("in"); // prints: in
            if (args.length == 0) break found;
            System.out.println("skipped");
        }
        found: if (true) break found;
        System.out.println("out"); // prints: out
    }
}
