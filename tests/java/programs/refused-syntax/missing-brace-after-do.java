class Main {
    public static void main(String[] args) {
        int n = 0;
        do
            System.out.println(n); // does not compile: while expected
            n++;
        } while (n < 3);
    }
}
