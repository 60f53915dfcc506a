class Imp {}
class Imp {} // does not compile: duplicate class: Imp

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
