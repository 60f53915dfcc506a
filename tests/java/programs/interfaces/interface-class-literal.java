interface Flier {}

class Main {
    public static void main(String[] args) {
        System.out.println(Flier.class + " " + Flier.class.getName()); // prints: interface Flier Flier
    }
}
