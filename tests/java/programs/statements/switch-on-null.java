class Main {
    public static void main(String[] args) {
        String none = null;
        switch (none) { // throws: java.lang.NullPointerException
            default: System.out.println("default");
        }
    }
}
