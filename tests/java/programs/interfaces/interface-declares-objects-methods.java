interface Shown { String toString(); boolean equals(Object o); }
class A implements Shown {}

class Main {
    public static void main(String[] args) {
        Shown s = new A();
        System.out.println(s.equals(s)); // prints: true
    }
}
