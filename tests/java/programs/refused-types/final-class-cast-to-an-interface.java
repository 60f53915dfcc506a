interface I {}

class Main {
    public static void main(String[] args) {
        I i = (I) "s"; // does not compile: incompatible types: java.lang.String cannot be converted to I
    }
}
