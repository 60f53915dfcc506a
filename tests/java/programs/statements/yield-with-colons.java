class Main {
    public static void main(String[] args) {
        int n = switch ("b") {
            case "a":
            case "b": System.out.println("falls"); // prints: falls
            case "c": for (;;) { yield 3; }
            default: yield (0);
        };
        System.out.println(n); // prints: 3
    }
}
