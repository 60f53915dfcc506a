// runs out: of time, stack or memory
class Main {
    public static void main(String[] args) {
        while (true) {}
    }
}
