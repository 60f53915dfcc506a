class Main {
    public static void main(String[] args) {
        System.out.println(int.class + " " + int[].class + " " + void.class); // prints: int class [I void
    }
}
