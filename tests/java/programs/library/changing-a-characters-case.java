class Main {
    public static void main(String[] args) {
        System.out.println(Character.toUpperCase('a') + "" + Character.toLowerCase('Q') + Character.toUpperCase('1') + Character.getNumericValue('7') + Character.toString('x')); // prints: Aq17x
        System.out.println(Character.toUpperCase('a') + 1); // prints: 66
    }
}
