class Egg { int i; long l; double d; char c; boolean b; String s; int[] a; Integer box; }

class Main {
    public static void main(String[] args) {
        Egg e = new Egg();
        System.out.println(e.i + " " + e.l + " " + e.d + " " + (int) e.c + " " + e.b + " " + e.s + " " + e.a + " " + e.box); // prints: 0 0 0.0 0 false null null null
    }
}
