class A {
    String toString() { return ""; } // does not compile: toString() in A cannot override toString() in java.lang.Object
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
