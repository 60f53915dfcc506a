class Hero { public void wait() {} } // does not compile: wait() in Hero cannot override wait() in java.lang.Object

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
