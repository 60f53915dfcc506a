class Main {
    public static void main(String[] args) {
        System.out.println(Integer.parseInt("٤٢") + " " + Character.isDigit('٤') + " " + Character.getNumericValue('Ⅷ')); // prints: 42 true 8
    }
}
