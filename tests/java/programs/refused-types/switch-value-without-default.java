class Main {
    public static void main(String[] args) {
        int n = switch (1) { // does not compile: the switch expression does not cover all possible input values
            case 1 -> 1;
        };
    }
}
