import java.util.List;

class Main {
    public static void main(String[] args) {
        List<String> l = new List<>(); // does not compile: java.util.List is abstract; cannot be instantiated
    }
}
