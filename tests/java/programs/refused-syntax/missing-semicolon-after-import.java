import java.util.List // does not compile: ';' expected
import java.util.ArrayList;

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
