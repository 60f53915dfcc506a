class Main {
    public static void main(String[] args) {
        try { System.out.println(1); } finally { return; }
        System.out.println(2); // does not compile: unreachable statement
    }
}
