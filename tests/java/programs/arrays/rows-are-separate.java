class Main {
    public static void main(String[] args) {
        int[][][] cube = new int[2][2][2];
        cube[0][1][1] = 5;
        System.out.println(cube[1][1][1] + " " + (cube[0] == cube[1])); // prints: 0 false
    }
}
