class Main {
    public static void main(String[] args) {
        int n;
        switch (1) { case 1 -> n = 1; case 2 -> n = 2; }
        System.out.println(n); // does not compile: variable n might not have been initialized
    }
}
