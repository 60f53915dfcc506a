class Main {
    public static void main(String[] args) {
        System.out.println("a") // does not compile: ';' expected
        
        // the next step
        System.out.println("b");
    }
}
