class Imp {
    int bite() {
    }
        return 1; // does not compile: illegal start of type

    void nap() {
    }
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
