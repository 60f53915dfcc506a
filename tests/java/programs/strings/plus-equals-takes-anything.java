class Main {
    public static void main(String[] args) {
        String s = "";
        s += 1; s += 'c'; s += 1.0; s += true; s += null; s += 1 + 2; s += 'a' + 1;
        Object o = "o";
        o += "!";
        System.out.println(s + o); // prints: 1c1.0truenull398o!
    }
}
