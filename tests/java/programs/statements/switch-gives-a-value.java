class Main {
    public static void main(String[] args) {
        for (int n = 1; n < 4; n++) {
            System.out.println(switch (n) { // prints: one
                                            // prints: two
                                            // prints: many
                case 1 -> "one";
                case 2 -> { String t = "tw"; yield t + "o"; }
                default -> "many";
            });
        }
    }
}
