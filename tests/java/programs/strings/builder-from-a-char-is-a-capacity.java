class Main {
    public static void main(String[] args) {
        System.out.println(new StringBuilder('a').append("b").length() + " " + new StringBuilder(10).length()); // prints: 1 0
    }
}
