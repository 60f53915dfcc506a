import javax.swing.JFrame;

class Main {
    public static void main(String[] args) {
        JFrame f = null;
        System.out.println(f); // prints: null
    }
}
