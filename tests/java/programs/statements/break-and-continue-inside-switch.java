class Main {
    public static void main(String[] args) {
        for (int n = 0; n < 3; n++) {
            switch (n) { case 0: continue; case 1: break; }
            System.out.println(n); // prints: 1
                                   // prints: 2
        }
    }
}
