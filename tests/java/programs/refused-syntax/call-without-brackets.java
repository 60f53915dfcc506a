class Imp { void die() {} }

class Main {
    public static void main(String[] args) {
        Imp other = new Imp();
        other.die; // does not compile: not a statement
    }
}
