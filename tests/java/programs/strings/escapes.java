class Main {
    public static void main(String[] args) {
        System.out.println("tab\there \"q\" \\ \101\60 \u00e9 \'"); // prints exactly: "tab\there \"q\" \\ A0 é '\n"
        System.out.println("two\nlines"); // prints: two
                                          // prints: lines
    }
}
