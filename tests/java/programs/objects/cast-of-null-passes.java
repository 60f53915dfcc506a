class Main {
    public static void main(String[] args) {
        Object o = null;
        String s = (String) o;
        System.out.println(s + " " + (o instanceof String) + " " + (null instanceof Object)); // prints: null false false
    }
}
