class open {}
class when {}
class module {}

class Main {
    public static void main(String[] args) {
        open a = new open();
        when b = new when();
        module c = new module();
        System.out.println(1); // prints: 1
    }
}
