import java.util.List;

class Main {
    public static void main(String[] args) {
        Object o = null;
        System.out.println(o instanceof List<String>); // does not compile: java.lang.Object cannot be safely cast to java.util.List<java.lang.String>
    }
}
