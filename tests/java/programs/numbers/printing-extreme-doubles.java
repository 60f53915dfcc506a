class Main {
    public static void main(String[] args) {
        System.out.println(Double.MAX_VALUE + " " + Double.MIN_VALUE + " " + 2.2250738585072014E-308 + " " + Double.MAX_VALUE * 2); // prints: 1.7976931348623157E308 4.9E-324 2.2250738585072014E-308 Infinity
    }
}
