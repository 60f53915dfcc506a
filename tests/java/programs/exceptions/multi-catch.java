class Main {
    public static void main(String[] args) {
        for (int n = 0; n < 2; n++) {
            try { System.out.println(new int[] {1}[n] / n); } catch (ArithmeticException | IndexOutOfBoundsException e) { System.out.println(e.getMessage()); } // prints: / by zero
                                                                                                                                                                // prints: Index 1 out of bounds for length 1
        }
    }
}
