class Main {
    public static void main(String[] args) {
        final String im = "im";
        String loose = "im";
        System.out.println(("im" + "p" == "imp") + " " + (im + 'p' == "imp") + " " + (loose + "p" == "imp")); // prints: true true false
    }
}
