class Main {
    public static void main(String[] args) {
        String s = "a";
        s.charAt(0) = 'b'; // does not compile: unexpected type
    }
}
