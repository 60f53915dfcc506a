import java.util.ArrayList;

class Main {
    public static void main(String[] args) {
        System.out.println(new ArrayList<String>().length()); // does not compile: cannot find symbol
    }
}
