import java.util.ArrayList;

class Imp { public String toString() { return "imp"; } }
class Ogre extends Imp { public String toString() { return "ogre"; } }

class Main {
    public static void main(String[] args) {
        var l = new ArrayList<Imp>();
        l.add(new Ogre()); l.add(new Imp());
        for (var each : l) System.out.println(each instanceof Ogre); // prints: true
                                                                     // prints: false
        System.out.println(l); // prints: [ogre, imp]
    }
}
