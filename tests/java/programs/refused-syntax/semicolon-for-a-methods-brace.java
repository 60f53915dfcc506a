class Imp {
    int bite(int n);
        switch (n) {
            default:
                return 1;
        } // does not compile: <identifier> expected
    }
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
