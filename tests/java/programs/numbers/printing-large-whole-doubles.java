class Main {
    public static void main(String[] args) {
        System.out.println((double) Long.MAX_VALUE + " " + (double) (1L << 60) + " " + (double) 123456789012345678L + " " + (double) (1L << 53)); // prints: 9.223372036854776E18 1.15292150460684698E18 1.2345678901234568E17 9.007199254740992E15
    }
}
