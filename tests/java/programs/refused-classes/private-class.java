private class A {} // does not compile: modifier private not allowed here

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
