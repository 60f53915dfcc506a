class Main {
    public static void main(String[] args) {
        String none = null;
        none += none;
        System.out.println(none + null + 1); // prints: nullnullnull1
    }
}
