class Main {
    public static void main(String[] args) {
        for (int n = 1; n < 4; n++) {
            switch (n) {
                case 1: System.out.print("one");
                default: System.out.print("other");
                case 2: System.out.println("two"); // prints: oneothertwo
                                                   // prints: two
                                                   // prints: othertwo
            }
        }
    }
}
