import java.util.Arrays;

class Main {
    public static void main(String[] args) {
        int[] a = {2, 1};
        Arrays.sort(a);
        System.out.println(Arrays.toString(a)); // prints: [1, 2]
    }
}
