class Main {
    public static void main(String[] args) {
        System.out.println(Integer.parseInt("-42") + Integer.parseInt("+007") + Integer.valueOf("1") + " " + Integer.parseInt("-2147483648")); // prints: -34 -2147483648
    }
}
