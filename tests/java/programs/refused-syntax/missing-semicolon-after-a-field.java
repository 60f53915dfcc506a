class Imp {
    private int hp // does not compile: ';' expected
    private String name;
}

class Main {
    public static void main(String[] args) {
        new Imp();
    }
}
