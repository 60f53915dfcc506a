class Main {
    static int size(Object o) {
        if (!(o instanceof String s)) return -1;
        return s.length();
    }

    public static void main(String[] args) {
        System.out.println(size("four") + " " + size(4)); // prints: 4 -1
    }
}
