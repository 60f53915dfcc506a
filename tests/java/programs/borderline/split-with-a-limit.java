class Main {
    public static void main(String[] args) {
        System.out.println("a,b,,".split(",", -1).length); // prints: 4
    }
}
