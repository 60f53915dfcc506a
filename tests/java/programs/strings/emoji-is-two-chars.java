class Main {
    public static void main(String[] args) {
        String s = "a🐉";
        System.out.println(s.length() + " " + (int) s.charAt(1) + " " + s.substring(1) + " " + s.hashCode()); // prints: 3 55357 🐉 1865613
    }
}
