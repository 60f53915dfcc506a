class Main {
    public static void main(String[] args) {
        for (int n = 0; n < 4; n++) {
            switch (n) {
                case 0: System.out.print("a");
                case 1: System.out.print("b"); break;
                case 2: System.out.print("c");
            }
        }
        System.out.println(); // prints: abbc
    }
}
