package zoo.cages;

class Imp {}
class Main {
    public static void main(String[] args) {
        System.out.println(new Imp().getClass().getName() + " " + Imp.class.getSimpleName() + " " + Imp.class); // prints: zoo.cages.Imp Imp class zoo.cages.Imp
    }
}
