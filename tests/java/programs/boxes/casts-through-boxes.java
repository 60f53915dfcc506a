class Main {
    public static void main(String[] args) {
        Integer i = 65;
        Character c = 'a';
        System.out.println((double) i + " " + (long) i + " " + (int) c + " " + (Object) 'x' + " " + (Integer) 3 + " " + (char) (int) i); // prints: 65.0 65 97 x 3 A
    }
}
