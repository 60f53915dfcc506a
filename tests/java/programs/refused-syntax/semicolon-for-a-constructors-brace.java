class Imp {
    int hp;
    Imp(int hp);
        this.hp = hp; // does not compile: illegal start of type
    }
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
