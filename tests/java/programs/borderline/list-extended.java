import java.util.ArrayList;

class Bag extends ArrayList<String> {}

class Main {
    public static void main(String[] args) {
        System.out.println(new Bag().size()); // prints: 0
    }
}
