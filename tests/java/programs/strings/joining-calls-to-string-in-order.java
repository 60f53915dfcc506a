class Loud {
    String s;
    Loud(String s) { this.s = s; }
    public String toString() { System.out.println("text " + s); return s; }
}

class Main {
    public static void main(String[] args) {
        Loud a = new Loud("a"), b = new Loud("b");
        System.out.println(a + "-" + b); // prints: text a
                                         // prints: text b
                                         // prints: a-b
    }
}
