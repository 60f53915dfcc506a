class Main {
    public static void main(String[] args) {
        switch (1) {
            case 1 -> { System.out.println("one"); if (args.length == 0) break; System.out.println("skipped"); } // prints: one
            case 2 -> System.out.println("two");
            default -> throw new IllegalStateException();
        }
    }
}
