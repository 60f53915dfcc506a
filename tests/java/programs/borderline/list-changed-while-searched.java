import java.util.ArrayList;
import java.util.List;

class A { public boolean equals(Object o) { Main.l.clear(); return false; } }

class Main {
    static List<A> l = new ArrayList<>();

    public static void main(String[] args) {
        l.add(new A()); l.add(new A());
        System.out.println(l.contains(new A())); // prints: false
    }
}
