class Main {
    public static void main(String[] args) {
        // hidden \u000a System.out.println("shown"); // prints: shown
        System.out.println("end"); // prints: end
    }
}
