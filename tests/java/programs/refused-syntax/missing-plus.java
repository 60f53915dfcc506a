class Main {
    public static void main(String[] args) {
        int hp = 3;
        System.out.println("hp: " hp); // does not compile: ')' expected
    }
}
