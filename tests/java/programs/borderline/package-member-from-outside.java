class Main {
    public static void main(String[] args) {
        new cave.Beast().growl(); // does not compile: growl() is not public in cave.Beast; cannot be accessed from outside package
    }
}
// file: Beast.java
package cave;

public class Beast { void growl() {} }
