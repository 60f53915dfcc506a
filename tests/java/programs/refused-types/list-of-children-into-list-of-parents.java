import java.util.ArrayList;
import java.util.List;

class A {}
class B extends A {}

class Main {
    public static void main(String[] args) {
        List<A> l = new ArrayList<B>(); // does not compile: incompatible types: java.util.ArrayList<B> cannot be converted to java.util.List<A>
    }
}
