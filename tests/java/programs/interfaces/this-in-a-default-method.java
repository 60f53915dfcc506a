interface Self { default Self me() { return this; } default String kind() { return getClass().getSimpleName() + this; } }
class A implements Self { public String toString() { return "!"; } }

class Main {
    public static void main(String[] args) {
        System.out.println(new A().me().kind()); // prints: A!
    }
}
