class Hero { public String getClass() { return "mage"; } } // does not compile: getClass() in Hero cannot override getClass() in java.lang.Object

class Main {
    public static void main(String[] args) {
        System.out.println(1);
    }
}
