class Imp {}
class Ogre extends Imp { void smash() {} }

class Main {
    public static void main(String[] args) {
        Imp a = new Ogre();
        a.smash(); // does not compile: cannot find symbol
    }
}
