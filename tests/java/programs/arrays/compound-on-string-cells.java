class Main {
    public static void main(String[] args) {
        String[] words = new String[1];
        words[0] += "!";
        Object[] things = words;
        things[0] += "?";
        System.out.println(words[0]); // prints: null!?
    }
}
