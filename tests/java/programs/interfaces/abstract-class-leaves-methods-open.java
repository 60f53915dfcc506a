interface Pet { String eat(); String nap(); }
abstract class Cat implements Pet { public String nap() { return eat() + "zzz"; } }
class Lion extends Cat { public String eat() { return "gnu"; } }

class Main {
    public static void main(String[] args) {
        Cat cat = new Lion();
        System.out.println(cat.nap() + cat.eat()); // prints: gnuzzzgnu
    }
}
