class Main {
    public static void main(String[] args) {
        System.out.println("a  b".split("\\s+").length + " " + "a|b".split("|").length + " " + "a.b".split("\\.").length); // prints: 2 3 2
    }
}
