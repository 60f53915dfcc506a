class Bad { public String toString() { throw new IllegalStateException(); } } // throws: java.lang.IllegalStateException

class Main {
    public static void main(String[] args) {
        System.out.println("a" + new Bad());
    }
}
