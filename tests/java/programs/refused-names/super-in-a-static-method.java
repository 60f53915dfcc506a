class Main {
    public static void main(String[] args) {
        System.out.println(super.toString()); // does not compile: non-static variable super cannot be referenced from a static context
    }
}
