class Creature { void kill(Creature c) { System.out.println("plain"); } }
class Elf extends Creature { void kill(Elf e) { System.out.println("elvish"); } }

class Main {
    public static void main(String[] args) {
        Elf elf = new Elf();
        Creature c = elf;
        c.kill(elf); // prints: plain
        elf.kill(c); // prints: plain
        elf.kill(elf); // prints: elvish
    }
}
