class Main {
    public static void main(String[] args) {
        int größe = 2, 龙 = 3, $a = 4, _b = 5;
        System.out.println(größe * 龙 + $a + _b); // prints: 15
    }
}
