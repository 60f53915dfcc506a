class Main {
    public static void main(String[] args) {
        Object o = "s";
        int n = (String) o.length(); // does not compile: cannot find symbol
    }
}
