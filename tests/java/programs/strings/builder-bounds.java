class Main {
    public static void main(String[] args) {
        StringBuilder b = new StringBuilder("ab");
        try { b.charAt(2); } catch (StringIndexOutOfBoundsException e) { System.out.println(e.getMessage()); } // prints: index 2, length 2
        try { b.insert(3, "x"); } catch (StringIndexOutOfBoundsException e) { System.out.println(e.getMessage()); } // prints: offset 3, length 2
        try { b.delete(3, 9); } catch (StringIndexOutOfBoundsException e) { System.out.println(e.getMessage()); } // prints: start 3, end 2, length 2
        b.deleteCharAt(-1); // throws: java.lang.StringIndexOutOfBoundsException
    }
}
