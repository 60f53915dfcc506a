class Main {
    public static void main(String[] args) {
        // see C:\users // does not compile: illegal unicode escape
        System.out.println(1);
    }
}
