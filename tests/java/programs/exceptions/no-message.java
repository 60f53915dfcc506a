class Main {
    public static void main(String[] args) {
        System.out.println(new RuntimeException() + " " + new RuntimeException().getMessage() + " " + new IllegalArgumentException("")); // prints exactly: "java.lang.RuntimeException null java.lang.IllegalArgumentException: \n"
    }
}
