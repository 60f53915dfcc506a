class Main {
    public static void main(String[] args) {
        Integer two = 2;
        Character one = 1;
        int[] cells = new int[two];
        cells[one] = -two;
        System.out.println(cells[1] + " " + (1 << two)); // prints: -2 4
    }
}
