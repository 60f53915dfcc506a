class A {
    @Override // does not compile: annotation type not applicable to this kind of declaration
    int n;
}

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
