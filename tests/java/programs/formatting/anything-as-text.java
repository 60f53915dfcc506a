class Imp { public String toString() { return "imp"; } }

class Main {
    public static void main(String[] args) {
        System.out.printf("%s %s %s %s %s %.2s%n", 1, 2.0, 'c', null, new Imp(), "cut"); // prints: 1 2.0 c null imp cu
    }
}
