class Ghost { public String toString() { return null; } }

class Main {
    public static void main(String[] args) {
        System.out.println("" + new Ghost()); // prints: null
        System.out.println(String.valueOf(new Ghost()) == null); // prints: true
        System.out.println(new StringBuilder().append(new Ghost())); // prints: null
    }
}
