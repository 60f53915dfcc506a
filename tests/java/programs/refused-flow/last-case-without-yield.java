class Main {
    public static void main(String[] args) {
        int n = switch (1) {
            case 1: yield 1;
            default: System.out.println(1);
        }; // does not compile: switch expression completes without providing a value
    }
}
