class Main {
    public static void main(String[] args) {
        for (String part : ",a,,b,,".split(",")) System.out.println("[" + part + "]"); // prints: []
                                                                                       // prints: [a]
                                                                                       // prints: []
                                                                                       // prints: [b]
    }
}
