class Main {
    public static void main(String[] args) {
        switch (2) {
            case 1: final int n = 1;
            case 2: System.out.println(n); // does not compile: variable n might not have been initialized
        }
    }
}
