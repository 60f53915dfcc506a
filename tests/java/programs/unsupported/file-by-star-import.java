import java.io.*;

class Main {
    public static void main(String[] args) {
        File f = null;
        System.out.println(f); // prints: null
    }
}
