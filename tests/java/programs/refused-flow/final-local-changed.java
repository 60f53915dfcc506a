class Main {
    public static void main(String[] args) {
        final int n = 1;
        n++; // does not compile: cannot assign a value to final variable n
    }
}
