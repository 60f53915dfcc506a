class Main {
    public static void main(String[] args) {
        final String late;
        late = "a";
        final var early = "a";
        final Object wide = "a";
        System.out.println((late + "b" == "ab") + " " + (early + "b" == "ab") + " " + (wide + "b" == "ab")); // prints: false true false
    }
}
