class Dragon {}

class Main {
    public static void main(String[] args) {
        Dragon dragon = new Dragon();
        int n = dragon; // does not compile: incompatible types: Dragon cannot be converted to int
    }
}
