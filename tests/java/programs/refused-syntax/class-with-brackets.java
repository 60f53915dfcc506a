class Imp() { // does not compile: '{' expected
}

class Main {
    public static void main(String[] args) {
        new Imp();
    }
}
