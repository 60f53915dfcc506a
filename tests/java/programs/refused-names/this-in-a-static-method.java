class Main {
    public static void main(String[] args) {
        System.out.println(this); // does not compile: non-static variable this cannot be referenced from a static context
    }
}
