class Main {
    public static void main(String[] args) {
        int var = 1, record = 2, sealed = 3, permits = 4, module = 5, open = 6, to = 7, with = 8, when = 9;
        record = record + 1;
        System.out.println(var + record + sealed + permits + module + open + to + with + when); // prints: 46
    }
}
