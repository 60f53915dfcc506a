class A {}
import java.util.List; // does not compile: class, interface, enum, or record expected

class Main {
    public static void main(String[] args) {
        new A();
    }
}
