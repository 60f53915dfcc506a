import java.util.Arraylist; // does not compile: cannot find symbol

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
