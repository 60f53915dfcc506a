class Main {
    public static void main(String[] args) {
        String s;
        if (args.length == 0) s = "a";
        System.out.println(s); // does not compile: variable s might not have been initialized
    }
}
