class Main {
    public static void main(String[] args) {
        int n = 1;
        {
            int n = 2; // does not compile: variable n is already defined in method main(java.lang.String[])
        }
    }
}
