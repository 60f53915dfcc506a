class Main {
    public static void main(String[] args) {
        try (java.io.StringReader r = new java.io.StringReader("")) { System.out.println(1); } // prints: 1
    }
}
