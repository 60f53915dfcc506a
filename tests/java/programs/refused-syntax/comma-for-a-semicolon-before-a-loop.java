class Main {
    public static void main(String[] args) {
        String[] names = {"Ann"}, // does not compile: <identifier> expected
        for (String name : names) System.out.println(name);
    }
}
