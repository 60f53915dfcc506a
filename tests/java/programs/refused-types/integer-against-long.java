class Main {
    public static void main(String[] args) {
        Integer a = 1;
        Long b = 1L;
        System.out.println(a == b); // does not compile: incomparable types: java.lang.Integer and java.lang.Long
    }
}
