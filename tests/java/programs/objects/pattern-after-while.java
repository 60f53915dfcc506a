class Main {
    public static void main(String[] args) {
        Object o = 1;
        while (!(o instanceof String s)) o = "now " + o;
        System.out.println(s); // prints: now 1
    }
}
