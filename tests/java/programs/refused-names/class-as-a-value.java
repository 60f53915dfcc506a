class Imp {}

class Main {
    public static void main(String[] args) {
        Object o = Imp; // does not compile: cannot find symbol
    }
}
