class Main {
    public static void main(String[] args) {
        System.out.println("dragon".substring(2) + "dragon".substring(1, 3) + "dragon".substring(6)); // prints: agonra
        try { "dragon".substring(4, 2); } catch (StringIndexOutOfBoundsException e) { System.out.println(e.getMessage()); } // prints: begin 4, end 2, length 6
        try { "dragon".substring(7); } catch (StringIndexOutOfBoundsException e) { System.out.println(e.getMessage()); } // prints: begin 7, end 6, length 6
    }
}
