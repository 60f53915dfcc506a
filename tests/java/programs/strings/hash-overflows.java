class Main {
    public static void main(String[] args) {
        System.out.println("The quick brown dragon".hashCode() + " " + ("Aa".hashCode() == "BB".hashCode())); // prints: -2129251393 true
    }
}
