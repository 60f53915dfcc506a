class Main {
    public static void main(String[] args) {
        String s = 'imp'; // does not compile: unclosed character literal
    }
}
