class Main {
    public static void main(String[] args) {
        char c = 'a';
        c = c + 1; // does not compile: incompatible types: possible lossy conversion from int to char
    }
}
