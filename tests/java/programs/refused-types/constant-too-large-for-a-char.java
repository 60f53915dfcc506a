class Main {
    public static void main(String[] args) {
        char c = 65536; // does not compile: incompatible types: possible lossy conversion from int to char
    }
}
