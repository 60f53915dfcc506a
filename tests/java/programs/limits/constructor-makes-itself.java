// runs out: of time, stack or memory
class Egg { Egg inside = new Egg(); }

class Main {
    public static void main(String[] args) {
        new Egg();
    }
}
