class Main {
    public static void main(String[] args) {
        String s = 'a'; // does not compile: incompatible types: char cannot be converted to java.lang.String
    }
}
