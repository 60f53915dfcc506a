class Main {
    public static void main(String[] args) {
        try { (new int[2])[-1]++; } catch (ArrayIndexOutOfBoundsException e) { System.out.println(e.getMessage()); } // prints: Index -1 out of bounds for length 2
    }
}
