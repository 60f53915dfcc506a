class Main {
    static int at() { System.out.println("index"); return 0; }

    public static void main(String[] args) {
        int[] cells = {1};
        cells[at()] += 2; // prints: index
        cells[at()]++; // prints: index
        System.out.println(cells[0]); // prints: 4
    }
}
