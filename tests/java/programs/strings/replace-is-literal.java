class Main {
    public static void main(String[] args) {
        System.out.println("a.b.c".replace(".", "$&") + " " + "aaa".replace("aa", "b") + " " + "ab".replace("", "-") + " " + "aba".replace('a', '$')); // prints: a$&b$&c ba -a-b- $b$
    }
}
