class Main {
    public static void main(String[] args) {
        String s = "goblin";
        System.out.println(s.startsWith("gob") + " " + s.endsWith("") + " " + s.contains("bli") + " " + s.contains(new StringBuilder("x"))); // prints: true true true false
    }
}
