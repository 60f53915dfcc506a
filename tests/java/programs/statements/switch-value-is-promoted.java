class Main {
    public static void main(String[] args) {
        int n = 1;
        var v = switch (n) { case 1 -> 1; default -> 2.0; };
        Object o = switch (n) { case 1 -> 1; default -> 2.0; };
        System.out.println(v + " " + o + " " + switch (n) { case 1 -> 'a'; default -> 0; }); // prints: 1.0 1 a
        System.out.println(switch (n) { case 1 -> 1; default -> 2.0; }); // prints: 1.0
    }
}
