class Main {
    public static void main(String[] args) {
        int n = 1;
        if (n > 5)
            if (n > 9) System.out.println("huge");
        else System.out.println("small");
        System.out.println("end"); // prints: end
    }
}
