abstract final class A {} // does not compile: illegal combination of modifiers: abstract and final

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
