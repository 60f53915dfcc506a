class Main {
    public static void main(String[] args) {
        Object o = "s";
        if (o instanceof String o) System.out.println(1); // does not compile: variable o is already defined in method main(java.lang.String[])
    }
}
