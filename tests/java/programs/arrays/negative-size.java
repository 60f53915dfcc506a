class Main {
    public static void main(String[] args) {
        try { int[][] a = new int[0][-2]; } catch (NegativeArraySizeException e) { System.out.println(e); } // prints: java.lang.NegativeArraySizeException: -2
    }
}
