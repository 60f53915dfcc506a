class Main {
    public static void main(String[] args) {
        switch (1) { case 1 -> switch (2) { default -> System.out.println(1); }; } // does not compile: unexpected statement in case, expected is an expression, a block or a throw statement
    }
}
