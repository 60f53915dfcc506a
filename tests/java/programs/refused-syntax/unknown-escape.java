class Main {
    public static void main(String[] args) {
        String path = "C:\games"; // does not compile: illegal escape character
    }
}
