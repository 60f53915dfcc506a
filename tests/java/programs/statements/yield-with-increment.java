class Main {
    public static void main(String[] args) {
        int n = 1;
        System.out.println(switch (n) { default: yield ++n; }); // prints: 2
        System.out.println(switch (n) { default: yield -n; }); // prints: -2
        System.out.println(switch (n) { default: yield (n) + 1; }); // prints: 3
    }
}
