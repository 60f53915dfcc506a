class Imp {
    String cry() { return "eek"; }
    String twice() { return cry() + this.cry(); }
}
class Ogre extends Imp { String cry() { return "roar"; } }

class Main {
    public static void main(String[] args) {
        System.out.println(new Ogre().twice()); // prints: roarroar
    }
}
