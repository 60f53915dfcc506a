public class Main {
    static public void main(final String args[]) {
        System.out.println(args.length); // prints: 0
    }
}
