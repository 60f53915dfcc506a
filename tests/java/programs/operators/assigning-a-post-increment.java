class Main {
    public static void main(String[] args) {
        int i = 5;
        i = i++;
        System.out.println(i); // prints: 5
        i += i++ + ++i;
        System.out.println(i); // prints: 17
    }
}
