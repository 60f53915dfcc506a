class Imp {
    int hp;
    String hp; // does not compile: variable hp is already defined in class Imp
}

class Main {
    public static void main(String[] args) {
        new Imp();
    }
}
