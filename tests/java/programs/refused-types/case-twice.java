class Main {
    public static void main(String[] args) {
        switch (1) {
            case 'a': break;
            case 97: break; // does not compile: duplicate case label
        }
    }
}
