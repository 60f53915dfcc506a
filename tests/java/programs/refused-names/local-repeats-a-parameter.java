class Main {
    public static void main(String[] args) {
        int args = 1; // does not compile: variable args is already defined in method main(java.lang.String[])
    }
}
