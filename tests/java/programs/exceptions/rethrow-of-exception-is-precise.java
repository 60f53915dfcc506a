class Main {
    public static void main(String[] args) {
        try {
            try { throw new IllegalStateException("again"); } catch (Exception e) { throw e; }
        } catch (Throwable t) {
            System.out.println(t.getMessage()); // prints: again
        }
    }
}
