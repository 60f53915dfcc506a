class Main {
    public static void main(String[] args) {
        while (false)
        { // does not compile: unreachable statement
            System.out.println(1);
        }
    }
}
