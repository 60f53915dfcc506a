class Main {
    public static void main(String[] args) {
        Object o = "abc";
        System.out.println(!(o instanceof String s) || s.isEmpty()); // prints: false
        System.out.println(o instanceof Integer n ? n + 1 : 0); // prints: 0
        System.out.println(!(o instanceof String s) ? "" : s.toUpperCase()); // prints: ABC
    }
}
