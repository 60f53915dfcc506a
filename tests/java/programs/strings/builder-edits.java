class Main {
    public static void main(String[] args) {
        StringBuilder b = new StringBuilder("dragon");
        b.insert(0, 12).deleteCharAt(2).delete(4, 99).setCharAt(0, '#');
        System.out.println(b + " " + b.indexOf("r") + b.charAt(1) + b.substring(2)); // prints: #2ra 22ra
        System.out.println(b.replace(1, 3, "long").reverse()); // prints: agnol#
        b.setLength(2);
        System.out.println(b); // prints: ag
    }
}
