class Main {
    public static void main(String[] args) {
        for (int i = 0, i < 3, i++) { // does not compile: ';' expected
            System.out.println(i);
        }
    }
}
