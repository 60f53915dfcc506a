class Main {
    public static void main(String[] args) {
        int /* a */ n /** b */ = // c
            1 /* // */ + /* /* */ 2;
        System.out.println("/* no */ // no" + n /**/); // prints: /* no */ // no3
    }
}
