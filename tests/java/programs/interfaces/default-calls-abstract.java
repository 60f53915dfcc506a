interface Named { String name(); default String greet() { return "I am " + name(); } }
class Imp implements Named { public String name() { return "Imp"; } }

class Main {
    public static void main(String[] args) {
        System.out.println(new Imp().greet()); // prints: I am Imp
    }
}
