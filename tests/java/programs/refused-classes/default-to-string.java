interface I { default String toString() { return ""; } } // does not compile: default method toString in interface I overrides a member of java.lang.Object

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
