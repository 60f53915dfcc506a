public class Dragon {} // does not compile: class Dragon is public, should be declared in a file named Dragon.java

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
