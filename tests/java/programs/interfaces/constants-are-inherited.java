interface Limits { int MOST = 3; String UNIT = "hp"; }
class Imp implements Limits { String show() { return MOST + UNIT; } }

class Main {
    public static void main(String[] args) {
        System.out.println(new Imp().show() + Imp.MOST + new Imp().UNIT); // prints: 3hp3hp
    }
}
