class A {}

class Main {
    public static void main(String[] args) {
        System.out.println("s" instanceof A); // does not compile: incompatible types: java.lang.String cannot be converted to A
    }
}
