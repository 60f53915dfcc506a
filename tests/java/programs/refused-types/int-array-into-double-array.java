class Main {
    public static void main(String[] args) {
        double[] d = new int[1]; // does not compile: incompatible types: int[] cannot be converted to double[]
    }
}
