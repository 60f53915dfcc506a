class Main {
    public static void main(String[] args) {
        Object[] things = {42, -1L, 5_000_000_000L, 1.5, 'a', true, false, "hello", ""};
        for (Object thing : things) System.out.println(thing.hashCode()); // prints: 42
                                                                          // prints: 0
                                                                          // prints: 705032705
                                                                          // prints: 1073217536
                                                                          // prints: 97
                                                                          // prints: 1231
                                                                          // prints: 1237
                                                                          // prints: 99162322
                                                                          // prints: 0
    }
}
