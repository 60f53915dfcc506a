class Main {
    public static void main(String[] args) {
        System.out.println(new Integer(1) == new Integer(1)); // prints: false
    }
}
