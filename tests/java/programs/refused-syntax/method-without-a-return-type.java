class Imp {
    attack() {} // does not compile: invalid method declaration; return type required
}

class Main {
    public static void main(String[] args) {
        new Imp();
    }
}
