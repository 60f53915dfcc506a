import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        System.out.println(new Scanner("7").nextInt()); // prints: 7
    }
}
