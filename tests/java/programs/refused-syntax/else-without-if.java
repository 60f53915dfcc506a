class Main {
    public static void main(String[] args) {
        if (true);
        {
            System.out.println(1);
        }
        else { // does not compile: 'else' without 'if'
            System.out.println(2);
        }
    }
}
