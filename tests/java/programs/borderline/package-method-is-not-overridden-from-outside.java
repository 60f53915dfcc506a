import cave.*;

class Wolf extends Beast { String cry() { return "howl"; } }
class Main {
    public static void main(String[] args) {
        System.out.println(new Wolf().speak() + new Wolf().cry()); // prints: grrhowl
    }
}
// file: Beast.java
package cave;

public class Beast {
    String cry() { return "grr"; }
    public String speak() { return cry(); }
}
