class Main {
    public static void main(String[] args) {
        int n = switch (1) {
            case 1 -> {
                System.out.println(1);
            } // does not compile: switch rule completes without providing a value
            default -> 2;
        };
    }
}
