interface I { I() {} } // does not compile: <identifier> expected

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
