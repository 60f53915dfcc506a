class Moon {
    private static Moon only;
    private Moon() { System.out.println("made"); }
    static Moon get() { if (only == null) only = new Moon(); return only; }
}

class Main {
    public static void main(String[] args) {
        System.out.println(Moon.get() == Moon.get()); // prints: made
                                                      // prints: true
    }
}
