import java.util.ArrayList;
import java.util.List;

interface Armed {
    int BONUS = 2;

    int damage();
}

abstract class Fighter {
    private static int count = 0;
    private final String name;
    protected int health;

    public Fighter(String name, int health) {
        this.name = name;
        this.health = health;
        count++;
    }

    public static int getCount() {
        return count;
    }

    public abstract void attack(Fighter other);

    public boolean isAlive() {
        return health > 0;
    }

    @Override
    public String toString() {
        return name + " has "
            + health + " health";
    }
}

class Archer extends Fighter implements Armed {
    private char rank = 'A';

    public Archer(String name) {
        super(name, 9);
    }

    public int damage() {
        switch (rank) {
            case 'A':
                return 3 + BONUS;
            default:
                return 1;
        }
    }

    @Override
    public void attack(Fighter other) {
        if (other == this) {
            throw new IllegalArgumentException("not myself");
        } else if (other instanceof Armed
                && other.isAlive()) {
            other.health -= ((Armed) other).damage();
        } else {
            System.out.println("no target");
        }
    }
}

class Main {
    public static void main(String[] args) {
        List<Fighter> fighters = new ArrayList<>();
        String[] names = {"Ann", "Bo"};
        for (int i = 0; i < names.length; i++) {
            fighters.add(new Archer(names[i]));
        }
        int round = 0;
        do {
            try {
                fighters.get(0).attack(fighters.get(round % 2));
            } catch (IllegalArgumentException e) {
                System.out.println(e.getMessage()); // prints: not myself
                                                    // prints: not myself
            }
            round++;
        } while (round < 4);
        for (Fighter fighter : fighters) {
            System.out.printf("%s of %d%n", // prints: Ann has 9 health of 2
                                            // prints: Bo has -1 health of 2
                fighter, Fighter.getCount());
        }
    }
}
