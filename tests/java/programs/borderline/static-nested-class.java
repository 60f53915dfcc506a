class Main {
    static class Imp {}

    public static void main(String[] args) {
        System.out.println(new Imp().getClass().getName()); // prints: Main$Imp
    }
}
