class Main {
    public static void main(String[] args) {
        System.out.println("hp", 3); // does not compile: no suitable method found for println(java.lang.String,int)
    }
}
