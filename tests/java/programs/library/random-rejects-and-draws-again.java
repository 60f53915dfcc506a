import java.util.Random;

class Main {
    public static void main(String[] args) {
        Random r = new Random(1);
        for (int i = 0; i < 6; i++) System.out.println(r.nextInt((1 << 30) + 1)); // prints: 215764588
                                                                                  // prints: 880641847
                                                                                  // prints: 874970313
                                                                                  // prints: 446064254
                                                                                  // prints: 77814904
                                                                                  // prints: 714504434
    }
}
