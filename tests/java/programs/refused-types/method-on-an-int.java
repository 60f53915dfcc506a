class Main {
    public static void main(String[] args) {
        int n = 1;
        System.out.println(n.equals(1)); // does not compile: int cannot be dereferenced
    }
}
