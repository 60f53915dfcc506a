class Imp {
    int f() { return 1; }
    String f() { return ""; } // does not compile: method f() is already defined in class Imp
}

class Main {
    public static void main(String[] args) {
        new Imp();
    }
}
