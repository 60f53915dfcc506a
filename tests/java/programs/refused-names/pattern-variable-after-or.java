class Main {
    public static void main(String[] args) {
        Object o = "s";
        if (o instanceof String s
            || s.isEmpty()) System.out.println(1); // does not compile: cannot find symbol
    }
}
