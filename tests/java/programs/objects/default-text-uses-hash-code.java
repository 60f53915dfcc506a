class Gem { public int hashCode() { return -255; } }
class Ruby extends Gem { public String toString() { return "<" + super.toString() + ">"; } }

class Main {
    public static void main(String[] args) {
        System.out.println(new Gem() + " " + new Ruby()); // prints: Gem@ffffff01 <Ruby@ffffff01>
    }
}
