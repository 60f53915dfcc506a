class Main {
    int hp;

    public static void main(String[] args) {
        hp = 1; // does not compile: non-static variable hp cannot be referenced from a static context
    }
}
