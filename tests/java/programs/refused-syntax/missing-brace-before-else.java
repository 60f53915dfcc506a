class Main {
    public static void main(String[] args) {
        if (args.length == 0)
        {
            System.out.println("none");
        else // does not compile: 'else' without 'if'
        {
            System.out.println("some");
        }
    }
}
