class Imp {
    public void eat() {
        if (true) {
            System.out.println("eat");
    }

    public void nap() { // does not compile: illegal start of expression
    }
}

class Main {
    public static void main(String[] args) {
        new Imp();
    }
}
