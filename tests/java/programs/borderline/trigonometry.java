class Main {
    public static void main(String[] args) {
        System.out.println(Math.sin(1) + " " + Math.log(10) + " " + Math.exp(1) + " " + Math.hypot(3, 4) + " " + Math.cbrt(27)); // prints: 0.8414709848078965 2.302585092994046 2.718281828459045 5.0 3.0
    }
}
