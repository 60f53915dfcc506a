class Main {
    public static void main(String[] args) {
        outer:
        for (int i = 0; ; i++) {
            for (int j = 0; j < 3; j++) {
                if (j > i) continue outer;
                if (i == 2) break outer;
                System.out.println(i + "" + j); // prints: 00
                                                // prints: 10
                                                // prints: 11
            }
        }
    }
}
