class Main {
    public static void main(String[] args) {
        Integer i = 5;
        Double d = 1.0;
        Long l = 2L;
        Character c = 'a';
        Boolean b = true;
        i *= 2; d += 1; l <<= 3; c++; b &= false;
        System.out.println(i + " " + d + " " + l + " " + c + " " + b); // prints: 10 2.0 16 b false
    }
}
