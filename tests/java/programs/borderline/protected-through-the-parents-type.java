import cave.Beast;

class Wolf extends Beast {
    int bite(Beast other) { return other.teeth; } // does not compile: teeth has protected access in cave.Beast
}
class Main { public static void main(String[] args) {} }
// file: Beast.java
package cave;

public class Beast { protected int teeth; }
