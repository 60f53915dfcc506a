class Main {
    public static void main(String[] args) {
        for (char c : "abc") System.out.println(c); // does not compile: for-each not applicable to expression type
    }
}
