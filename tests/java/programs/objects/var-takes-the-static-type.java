class A { String who = "A"; }
class B extends A { String who = "B"; }

class Main {
    public static void main(String[] args) {
        var b = new B();
        var a = (A) b;
        var half = 1 / 2;
        var letter = 'a';
        var mixed = true ? b : a;
        letter += 1;
        System.out.println(b.who + a.who + half + letter + mixed.who); // prints: BA0bA
    }
}
