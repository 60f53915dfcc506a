class Main {
    public static void main(String[] args) {
        int n = 1;
        System.out.println(n instanceof Integer); // does not compile: unexpected type
    }
}
