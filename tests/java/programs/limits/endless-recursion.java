// runs out: of time, stack or memory
class Imp { public String toString() { return "imp " + this; } }

class Main {
    public static void main(String[] args) {
        System.out.println(new Imp());
    }
}
