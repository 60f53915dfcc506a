class Main {
    public static void main(String[] args) {
        int n;
        if (switch (args.length) { case 0 -> (n = 1) > 0; default -> false; }) System.out.println(n); // prints: 1
    }
}
