class Main {
    public static void main(String[] args) {
        Integer big = 1000;
        Long wide = 1000L;
        System.out.println((big == 1000) + " " + (big == 1000.0) + " " + (wide == 1000) + " " + (big < wide)); // prints: true true true false
    }
}
