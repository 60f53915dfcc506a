class Main {
    public static void main(String[] args) {
        System.out.println(new Child().word()); // prints: late
    }
}
class Child extends Parent {}
class Parent { String word() { return "late"; } }
