class Main {
    public static void main(String[] args) {
        switch (new String("BB")) {
            case "Aa": System.out.println("same hash"); break;
            case "B" + "B": System.out.println("equal"); break; // prints: equal
        }
    }
}
