class Box<T> { T item; }

class Main {
    public static void main(String[] args) {
        System.out.println(new Box<String>().item); // prints: null
    }
}
