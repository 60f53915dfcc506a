class Main {
    public static void main(String[] args) {
        Double d = 3.9;
        Integer i = 7;
        Long l = 5_000_000_000L;
        System.out.println(d.intValue() + " " + i.doubleValue() + " " + l.intValue() + " " + i.toString() + i.compareTo(9)); // prints: 3 7.0 705032704 7-1
    }
}
