class Main {
    public static void main(String[] args) {
        try {
            Integer.parseInt("x");
        } catch (ArithmeticException e) {
            System.out.println("arithmetic");
        } catch (IllegalArgumentException e) {
            System.out.println(e.getClass().getSimpleName()); // prints: NumberFormatException
        } catch (Exception e) {
            System.out.println("any");
        }
    }
}
