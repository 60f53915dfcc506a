class A implements Cloneable { A copy() { try { return (A) clone(); } catch (Exception e) { return null; } } }

class Main {
    public static void main(String[] args) {
        System.out.println(new A().copy() != null); // prints: true
    }
}
