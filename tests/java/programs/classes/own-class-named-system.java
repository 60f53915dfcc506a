class System { static int out = 1; }

class Main {
    public static void main(String[] args) {
        java.lang.System.out.print(System.out); // prints exactly: "1"
    }
}
