class Imp {}

class Main {
    public static void main(String[] args) {
        System.out.println(new int[0].getClass().getName() + " " + new Imp[0][0].getClass() + " " + new long[0].getClass().getSimpleName()); // prints: [I class [[LImp; long[]
        System.out.println(new boolean[0].getClass().getName() + new double[0][].getClass().getName() + new char[0].getClass().getName()); // prints: [Z[[D[C
    }
}
