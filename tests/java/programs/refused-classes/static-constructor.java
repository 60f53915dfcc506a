class A { static A() {} } // does not compile: modifier static not allowed here

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
