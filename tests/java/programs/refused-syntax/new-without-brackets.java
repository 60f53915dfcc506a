class Main {
    public static void main(String[] args) {
        Object o = new Object; // does not compile: '(' or '[' expected
    }
}
