class Main {
    public static void main(String[] args) {
        for (int n = 0; n < 5; n++) {
            try { if (n == 0) continue; break; } finally { System.out.println("finally " + n); } // prints: finally 0
                                                                                                 // prints: finally 1
        }
        while (true) { try { return; } finally { break; } }
        System.out.println("still here"); // prints: still here
    }
}
