class Main {
    public static void main(String[] args) {
        StringBuilder a = new StringBuilder("x"), b = new StringBuilder("x");
        System.out.println(a.equals(b) + " " + a.toString().equals(b.toString()) + " " + (a.toString() == a.toString()) + " " + (a.append(a) == a) + a); // prints: false true false truexx
    }
}
