class Main {
    public static void main(String[] args) {
        Object e = new ArrayIndexOutOfBoundsException();
        System.out.println((e instanceof IndexOutOfBoundsException) + " " + (e instanceof Exception) + " " + (e instanceof IllegalArgumentException)); // prints: true true false
    }
}
