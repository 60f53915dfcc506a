class Main {
    public static void main(String[] args) {
        int sum;
        sum += 1; // does not compile: variable sum might not have been initialized
    }
}
