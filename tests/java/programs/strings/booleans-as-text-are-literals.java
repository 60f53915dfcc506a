class Main {
    public static void main(String[] args) {
        System.out.println((String.valueOf(true) == "true") + " " + (Boolean.toString(false) == "false") + " " + (String.valueOf((Object) null) == "null")); // prints: true true true
    }
}
