class Main {
    public static void main(String[] args) {
        system.out.println(1); // does not compile: package system does not exist
    }
}
