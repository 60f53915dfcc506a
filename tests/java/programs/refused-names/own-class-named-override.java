class Override {}
class A { @Override public String toString() { return ""; } } // does not compile: incompatible types: Override cannot be converted to java.lang.annotation.Annotation

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
