class Main {
    public static void main(String[] args) {
        StringBuilder b = new StringBuilder("a");
        System.out.println("" + b + b.append("b") + b); // prints: aabab
    }
}
