abstract class Shape {
    abstract double area();
    public String toString() { return getClass().getSimpleName() + " " + area(); }
}
class Square extends Shape { double area() { return 4; } }

class Main {
    public static void main(String[] args) {
        Shape s = new Square();
        System.out.println(s); // prints: Square 4.0
    }
}
