class Main {
    public static void main(String[] args) {
        assert false;
        System.out.println("off"); // prints: off
    }
}
