class Main {
    public static void main(String[] args) {
        System.out.println(Math.floorMod(-7, 3) + " " + Math.floorDiv(-7, 2) + " " + Math.floorMod(7, -3) + " " + Math.PI + " " + Math.E); // prints: 2 -4 -2 3.141592653589793 2.718281828459045
    }
}
