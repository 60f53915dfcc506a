class Main {
    public static void main(String[] args) {
        boolean dead = false;
        if (dead = true) System.out.println("always"); // prints: always
    }
}
