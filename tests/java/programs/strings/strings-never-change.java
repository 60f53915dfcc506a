class Main {
    public static void main(String[] args) {
        String s = "imp";
        s.toUpperCase();
        s.concat("!");
        String t = s;
        t += "s";
        System.out.println(s + " " + t); // prints: imp imps
    }
}
