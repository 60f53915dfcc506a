class Main {
    public static void main(String[] args) {
        System.out.println("s".getClass() == Integer.class); // does not compile: incomparable types: java.lang.Class<capture#1 of ? extends java.lang.String> and java.lang.Class<java.lang.Integer>
    }
}
