class Main {
    public static void main(String[] args) {
        int[] a = {};
        finally (
            int each : a) // does not compile: ',', ')', or '[' expected
            System.out.println(each);
    }
}
