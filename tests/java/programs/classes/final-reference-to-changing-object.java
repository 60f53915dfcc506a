class Main {
    public static void main(String[] args) {
        final int[] cells = {1};
        final StringBuilder text = new StringBuilder("a");
        cells[0]++;
        text.append("b");
        System.out.println(cells[0] + "" + text); // prints: 2ab
    }
}
