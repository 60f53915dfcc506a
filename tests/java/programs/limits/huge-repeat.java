// runs out: of time, stack or memory
class Main {
    public static void main(String[] args) {
        System.out.println("ab".repeat(1_000_000_000).length());
    }
}
