class Imp {
    System.out.println("hi"); // does not compile: <identifier> expected
}

class Main {
    public static void main(String[] args) {
        new Imp();
    }
}
