class Main {
    public static void main(String[] args) {
        System.out.println((int) '\n' + " " + (int) '\t' + " " + (int) '\\' + " " + (int) '\'' + " " + (int) '\0' + " " + (int) '\177' + " " + (int) '\u0041' + " " + (int) '\s' + " " + (int) '\b' + " " + '"'); // prints: 10 9 92 39 0 127 65 32 8 "
    }
}
