class Main {
    public static void main(String[] args) {
        new Beast(); // does not compile: cannot find symbol
    }
}
// file: Beast.java
package cave;

public class Beast {}
