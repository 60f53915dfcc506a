class Main {
    public static void main(String[] args) {
        case 1: System.out.println(1); // does not compile: orphaned case
    }
}
