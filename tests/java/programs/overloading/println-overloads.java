class Main {
    public static void main(String[] args) {
        char[] letters = {'h', 'i'};
        System.out.println(letters); // prints: hi
        System.out.print('a' + 0);
        System.out.print((char) 98);
        System.out.print(3L);
        System.out.print((Object) null);
        System.out.print((String) null);
        System.out.println(); // prints: 97b3nullnull
    }
}
