class Main {
    public static void main(String[] args) {
        int n = 9;
        do System.out.println(n++); while (n < 5); // prints: 9
    }
}
