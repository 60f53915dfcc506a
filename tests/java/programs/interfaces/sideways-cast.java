interface Swims {}
interface Flies { default String fly() { return "up"; } }
class Duck implements Swims, Flies {}
class Fish implements Swims {}

class Main {
    public static void main(String[] args) {
        Swims s = new Duck();
        System.out.println(((Flies) s).fly()); // prints: up
        s = new Fish();
        System.out.println(((Flies) s).fly()); // throws: java.lang.ClassCastException
    }
}
