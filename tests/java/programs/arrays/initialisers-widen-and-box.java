class Main {
    public static void main(String[] args) {
        double[] d = {1, 'a', 2L,};
        Object[] o = {1, 'a', null};
        int[] none = {};
        char[] c = {72, 'i'};
        System.out.println(d[1] + " " + o[1] + " " + none.length + c[0]); // prints: 97.0 a 0H
    }
}
