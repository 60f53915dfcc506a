class Main {
    public static void main(String[] args) {
        switch (2) {
            case 1: int n = 1; break;
            case 2: n = 2; System.out.println(n); // prints: 2
        }
    }
}
