class Odd extends Exception {}

class Main {
    public static void main(String[] args) {
        try { System.out.println(1); } catch (Odd e) {} // does not compile: exception Odd is never thrown in body of corresponding try statement
    }
}
