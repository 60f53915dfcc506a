class Imp { ; int hp = 1;; void f() { ; }; };

class Main {
    public static void main(String[] args) {
        ;;
        System.out.println(new Imp().hp);; // prints: 1
    }
}
