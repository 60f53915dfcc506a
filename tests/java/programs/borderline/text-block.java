class Main {
    public static void main(String[] args) {
        String text = """
            two
            lines""";
        System.out.println(text); // prints: two
                                  // prints: lines
    }
}
