class Main {
    var n = 1; // does not compile: 'var' is not allowed here

    public static void main(String[] args) {
        System.out.println(1);
    }
}
