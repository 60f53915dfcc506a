class Main {
    public static void main(String[] args) {
        Character c = 'a';
        c += 1; // does not compile: incompatible types: int cannot be converted to java.lang.Character
    }
}
