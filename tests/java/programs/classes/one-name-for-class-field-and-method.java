class x {
    int x = 1;
    int x(int x) { return x + this.x; }
}

class Main {
    public static void main(String[] args) {
        x x = new x();
        System.out.println(x.x(x.x)); // prints: 2
    }
}
