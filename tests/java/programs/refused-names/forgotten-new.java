class Imp {}

class Main {
    public static void main(String[] args) {
        Imp imp = Imp(); // does not compile: cannot find symbol
    }
}
