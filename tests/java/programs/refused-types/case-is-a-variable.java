class Main {
    public static void main(String[] args) {
        int one = 1;
        switch (1) { case one: } // does not compile: constant expression required
    }
}
