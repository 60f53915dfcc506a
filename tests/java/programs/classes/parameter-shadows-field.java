class Imp {
    String name;
    Imp(String name) { name = name; }
}

class Main {
    public static void main(String[] args) {
        System.out.println(new Imp("Pip").name); // prints: null
    }
}
