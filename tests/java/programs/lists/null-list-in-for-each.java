import java.util.List;

class Main {
    public static void main(String[] args) {
        List<String> l = null;
        for (String s : l) System.out.println(s); // throws: java.lang.NullPointerException
    }
}
