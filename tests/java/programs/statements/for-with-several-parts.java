class Main {
    public static void main(String[] args) {
        for (int i = 0, j = 5; i < j; i++, j--) System.out.println(i + " " + j); // prints: 0 5
                                                                                 // prints: 1 4
                                                                                 // prints: 2 3
        int k;
        for (k = 0, System.out.print("go "); k < 2; k++, System.out.print(k)) continue;
        System.out.println(); // prints: go 12
    }
}
