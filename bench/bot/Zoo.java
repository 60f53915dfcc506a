interface Loud {
    default String shout(String words) {
        return words.toUpperCase() + "!";
    }
}
abstract class Animal {
    private static int count;
    protected final String name;
    private int energy = 10;
    Animal(String name) {
        this.name = name;
        count++;
    }
    static int getCount() { return count; }
    abstract String sound();
    boolean spend(int cost) {
        if (cost > energy) return false;
        energy -= cost;
        return true;
    }
    @Override
    public String toString() {
        return name + " (" + energy + ") says " + sound();
    }
}
class Cat extends Animal {
    Cat(String name) { super(name); }
    @Override
    String sound() { return "meow"; }
}
class Lion extends Cat implements Loud {
    Lion(String name) { super(name); }
    @Override
    String sound() { return shout(super.sound()); }
    @Override
    boolean spend(int cost) {
        return super.spend(2 * cost);
    }
}
public class Zoo {
    public static void main(String[] args) {
        java.util.List<Animal> animals = new java.util.ArrayList<>();
        for (int i = 0; i < 6; i++) {
            animals.add(i % 2 == 0 ? new Cat("Cat " + i) : new Lion("Lion " + i));
        }
        int tired = 0;
        for (int day = 1; day <= 4; day++) {
            for (Animal animal : animals) {
                if (!animal.spend(day)) tired++;
            }
        }
        for (Animal animal : animals) {
            if (animal instanceof Lion lion) {
                System.out.println(lion.shout(lion.name));
            }
            System.out.println(animal);
        }
        System.out.printf("%d animals, %d tired days%n", Animal.getCount(), tired);
    }
}
