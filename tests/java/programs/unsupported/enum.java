enum Kind { IMP }

class Main {
    public static void main(String[] args) {
        System.out.println(Kind.IMP); // prints: IMP
    }
}
