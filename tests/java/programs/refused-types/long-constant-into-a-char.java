class Main {
    public static void main(String[] args) {
        char c = 65L; // does not compile: incompatible types: possible lossy conversion from long to char
    }
}
