class Main {
    public static void main(String[] args) {
        String s = "imp";
        System.out.println(s.equals(null) + " " + s.equals(new StringBuilder("imp")) + " " + s.equalsIgnoreCase("IMP") + " " + s.equalsIgnoreCase(null) + " " + "a".equals('a')); // prints: false false true false false
    }
}
