class Main {
    public static void main(String[] args) {
        try { Object o = "s"; Integer n = (Integer) o; } catch (ClassCastException e) { System.out.println(e.getMessage()); } // prints: class java.lang.String cannot be cast to class java.lang.Integer (java.lang.String and java.lang.Integer are in module java.base of loader 'bootstrap')
    }
}
