class Imp {
    void eat() // does not compile: ';' expected
        System.out.println("eat");
    }
}

class Main {
    public static void main(String[] args) {
        new Imp();
    }
}
