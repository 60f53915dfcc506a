import java.util.ArrayList;
import java.util.Random;

class Main {
    public static void main(String[] args) {
        Object[] things = {1, 1L, 1.0, 'c', true, "s", new StringBuilder(), new ArrayList<String>(), new Random(), new Object()};
        for (Object thing : things) System.out.println(thing.getClass().getName()); // prints: java.lang.Integer
                                                                                    // prints: java.lang.Long
                                                                                    // prints: java.lang.Double
                                                                                    // prints: java.lang.Character
                                                                                    // prints: java.lang.Boolean
                                                                                    // prints: java.lang.String
                                                                                    // prints: java.lang.StringBuilder
                                                                                    // prints: java.util.ArrayList
                                                                                    // prints: java.util.Random
                                                                                    // prints: java.lang.Object
    }
}
