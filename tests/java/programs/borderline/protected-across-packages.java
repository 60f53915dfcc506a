import cave.Beast;

class Wolf extends Beast {
    int bite(Wolf other) { return teeth + other.teeth + super.growl(); }
}
class Main {
    public static void main(String[] args) {
        System.out.println(new Wolf().bite(new Wolf())); // prints: 9
    }
}
// file: Beast.java
package cave;

public class Beast {
    protected int teeth = 4;
    protected int growl() { return 1; }
}
