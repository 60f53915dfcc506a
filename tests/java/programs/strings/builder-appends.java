class Main {
    public static void main(String[] args) {
        StringBuilder b = new StringBuilder();
        b.append(1).append('c').append(2.0).append(3L).append(true).append((String) null).append(new char[] {'x'}).append('a' + 1);
        System.out.println(b + " " + b.length()); // prints: 1c2.03truenullx98 17
    }
}
