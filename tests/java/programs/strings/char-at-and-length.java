class Main {
    public static void main(String[] args) {
        String s = "dragon";
        System.out.println(s.charAt(0) + s.charAt(1) + " " + s.charAt(s.length() - 1) + "".isEmpty() + " ".isBlank()); // prints: 214 ntruetrue
    }
}
