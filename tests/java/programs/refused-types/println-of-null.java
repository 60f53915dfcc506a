class Main {
    public static void main(String[] args) {
        System.out.println(null); // does not compile: reference to println is ambiguous
    }
}
