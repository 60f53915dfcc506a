class Imp { String cry() { return "eek"; } }
class Ogre extends Imp { @Override String cry() { return "roar"; } }

class Main {
    public static void main(String[] args) {
        Imp a = new Ogre();
        System.out.println(a.cry() + ((Imp) a).cry()); // prints: roarroar
    }
}
