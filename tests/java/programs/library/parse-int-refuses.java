class Main {
    public static void main(String[] args) {
        String[] texts = {"", " 1", "1.0", "2147483648", "-", "0x1", "1_0", "1e2", null};
        for (String text : texts) {
            try { System.out.println(Integer.parseInt(text)); } catch (NumberFormatException e) { System.out.println(e.getMessage()); } // prints: For input string: ""
                                                                                                                                        // prints: For input string: " 1"
                                                                                                                                        // prints: For input string: "1.0"
                                                                                                                                        // prints: For input string: "2147483648"
                                                                                                                                        // prints: For input string: "-"
                                                                                                                                        // prints: For input string: "0x1"
                                                                                                                                        // prints: For input string: "1_0"
                                                                                                                                        // prints: For input string: "1e2"
                                                                                                                                        // prints: Cannot parse null string
        }
    }
}
