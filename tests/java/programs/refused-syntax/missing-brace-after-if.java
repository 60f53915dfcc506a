class Imp {
    void eat(int n) {
        if (n > 0)
            System.out.println("eat");
        } else { // does not compile: illegal start of type
            System.out.println("starve");
        }
    }
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
