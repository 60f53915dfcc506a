class Imp {
    Imp(int hp) {}
    Imp(int age) {} // does not compile: constructor Imp(int) is already defined in class Imp
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
