import java.util.List;

class Main {
    public static void main(String[] args) {
        List<
            int> l; // does not compile: unexpected type
    }
}
