class Main {
    public static void main(String[] args) {
        try { // does not compile: 'try' without 'catch', 'finally' or resource declarations
            System.out.println(1);
        }
        System.out.println(2);
    }
}
