class Main {
    public static void main(String[] args) {
        System.out.println(Double.parseDouble(" 1.5 ") + " " + Double.parseDouble("1e3") + " " + Double.parseDouble("2d") + " " + Long.parseLong("9007199254740993") + " " + Boolean.parseBoolean("TRUE")); // prints: 1.5 1000.0 2.0 9007199254740993 true
        Double.parseDouble("1,5"); // throws: java.lang.NumberFormatException
    }
}
