class Main {
    public static void main(String[] args) {
        for (int n : new double[1]) System.out.println(n); // does not compile: incompatible types: possible lossy conversion from double to int
    }
}
