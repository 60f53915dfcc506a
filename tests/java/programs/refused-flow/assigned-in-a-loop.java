class Main {
    public static void main(String[] args) {
        int n;
        for (int i = 0; i < 1; i++) n = i;
        System.out.println(n); // does not compile: variable n might not have been initialized
    }
}
