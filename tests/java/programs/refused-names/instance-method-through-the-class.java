class Imp { void die() {} }

class Main {
    public static void main(String[] args) {
        Imp.die(); // does not compile: non-static method die() cannot be referenced from a static context
    }
}
