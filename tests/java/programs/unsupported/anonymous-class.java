class Main {
    public static void main(String[] args) {
        Object o = new Object() { public String toString() { return "odd"; } };
        System.out.println(o); // prints: odd
    }
}
