import java.io.File;

class Main {
    public static void main(String[] args) {
        System.out.println(new File("a").getName()); // prints: a
    }
}
