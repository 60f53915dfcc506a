class Main {
    public static void main(String[] args) {
        switch (1) {
            case 1 -> System.out.println(1);
            case 2: System.out.println(2); // does not compile: different case kinds used in the switch
        }
    }
}
