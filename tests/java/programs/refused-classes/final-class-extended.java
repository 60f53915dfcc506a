class Word extends String {} // does not compile: cannot inherit from final java.lang.String

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
