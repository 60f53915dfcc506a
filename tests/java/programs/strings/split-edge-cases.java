class Main {
    public static void main(String[] args) {
        System.out.println("".split(",").length + " " + ",".split(",").length + " " + "abc".split(",").length + " " + " a  b".split(" ").length + " " + "a, b".split(", ")[1]); // prints: 1 0 1 4 b
    }
}
