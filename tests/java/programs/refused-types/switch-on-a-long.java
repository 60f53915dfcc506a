class Main {
    public static void main(String[] args) {
        switch (1L) { default: } // does not compile: patterns in switch statements are a preview feature and are disabled by default.
    }
}
