class Main {
    public static void main(String[] args) {
        Integer n = 'a'; // does not compile: incompatible types: char cannot be converted to java.lang.Integer
    }
}
