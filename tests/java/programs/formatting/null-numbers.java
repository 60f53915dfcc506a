class Main {
    public static void main(String[] args) {
        Integer none = null;
        System.out.printf("%d %5d %f %.2f%n", none, none, null, null); // prints: null  null null nu
    }
}
