class Box { int n; }

class Main {
    public static void main(String[] args) {
        Box a = new Box(), b = new Box(), first = a;
        a.n = (a = b).n + 1;
        System.out.println(first.n + " " + b.n); // prints: 1 0
    }
}
