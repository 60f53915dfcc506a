record Point(int x) {}

class Main {
    public static void main(String[] args) {
        System.out.println(new Point(1)); // prints: Point[x=1]
    }
}
