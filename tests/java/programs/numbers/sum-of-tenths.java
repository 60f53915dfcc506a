class Main {
    public static void main(String[] args) {
        double sum = 0;
        for (int i = 0; i < 10; i++) sum += 0.1;
        System.out.println(sum + " " + (sum == 1)); // prints: 0.9999999999999999 false
    }
}
