class Main {
    public static void main(String[] args) {
        int a, b, c, d;
        boolean yes = args.length == 0;
        if (yes && (a = 1) > 0) System.out.println(a); // prints: 1
        while (true) { b = 2; break; }
        switch (b) { case 1: c = 1; break; default: c = 3; }
        try { System.out.println(b + c); } finally { d = 4; } // prints: 5
        System.out.println(d); // prints: 4
    }
}
