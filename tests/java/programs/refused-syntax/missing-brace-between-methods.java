class Imp {
    void eat() {
        System.out.println("eat");

    void nap() { // does not compile: illegal start of expression
        System.out.println("nap");
    }
}

class Main {
    public static void main(String[] args) {
        new Imp();
    }
}
