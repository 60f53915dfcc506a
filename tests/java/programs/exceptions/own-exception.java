class Tired extends RuntimeException {
    final int hours;
    Tired(int hours) { super("awake " + hours); this.hours = hours; }
}

class Main {
    public static void main(String[] args) {
        try { throw new Tired(30); } catch (Tired e) { System.out.println(e + " " + e.hours + " " + e.getMessage()); } // prints: Tired: awake 30 30 awake 30
        throw new Tired(1); // throws: Tired
    }
}
