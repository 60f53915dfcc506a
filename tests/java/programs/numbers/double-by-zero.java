class Main {
    public static void main(String[] args) {
        double zero = 0;
        System.out.println(1 / zero + " " + -1 / zero + " " + zero / zero + " " + 1 % zero + " " + -zero); // prints: Infinity -Infinity NaN NaN -0.0
    }
}
