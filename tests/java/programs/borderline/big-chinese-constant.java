class Main { // does not compile: UTF8 representation for string "龙龙龙龙龙龙龙龙龙龙龙龙龙龙龙龙龙龙龙龙..." is too long for the constant pool
    public static void main(String[] args) {
        final String a = "龙龙龙龙龙龙龙龙", z = a + a + a + a + a + a + a + a, b = z + z + z + z + z + z + z + z, c = b + b + b + b + b + b + b + b, d = c + c + c + c + c + c + c + c;
        System.out.println(d.length());
    }
}
