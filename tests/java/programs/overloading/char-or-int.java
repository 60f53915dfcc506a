class Main {
    static String f(char c) { return "char"; }
    static String f(int n) { return "int"; }

    public static void main(String[] args) {
        char c = 'a';
        System.out.println(f(c) + f(c + 1) + f(c++) + f(+c) + f(c += 1) + f((char) 1)); // prints: charintcharintcharchar
    }
}
