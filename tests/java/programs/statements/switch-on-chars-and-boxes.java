class Main {
    public static void main(String[] args) {
        Character c = 'b';
        Integer n = 2;
        switch (c) { case 'a', 'b' -> System.out.println("early"); default -> System.out.println("late"); } // prints: early
        switch (n) { case 1 -> System.out.println("one"); case 2 -> System.out.println("two"); } // prints: two
        switch ('a') { case 97: System.out.println("code"); } // prints: code
        switch (98) { case 'b': System.out.println("letter"); } // prints: letter
    }
}
