class Main {
    public static void main(String[] args) {
        Object o = new Object();
        System.out.println(o.hashCode() == o.hashCode()); // prints: true
        System.out.println(o.toString().equals("java.lang.Object@" + Integer.toHexString(o.hashCode()))); // prints: true
    }
}
