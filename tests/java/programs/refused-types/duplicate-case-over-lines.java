class Main {
    public static void main(String[] args) {
        switch (1) {
            case 1: case // does not compile: duplicate case label
            1:
        }
    }
}
