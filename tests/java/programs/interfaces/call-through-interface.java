interface Flier { String fly(); }
class Bat implements Flier { public String fly() { return "flap"; } }

class Main {
    public static void main(String[] args) {
        Flier f = new Bat();
        System.out.println(f.fly() + (f instanceof Object) + f.equals(f) + f.getClass()); // prints: flaptruetrueclass Bat
    }
}
