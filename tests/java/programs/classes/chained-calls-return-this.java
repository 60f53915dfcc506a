class Tally {
    int n;
    Tally add(int k) { n += k; return this; }
}

class Main {
    public static void main(String[] args) {
        System.out.println(new Tally().add(1).add(2).add(3).n); // prints: 6
    }
}
