class Main {
    public static void main(String[] args) {
        String s = "old";
        System.out.println(s.concat(s = "new") + s); // prints: oldnewnew
    }
}
