// Java 25's java.lang.IO.
final class IO {
    private static java.io.BufferedReader input;

    static void print(Object text) { System.out.print(text); System.out.flush(); }
    static void println(Object text) { System.out.println(text); }
    static void println() { System.out.println(); }
    static String readln(String prompt) { print(prompt); return readln(); }

    static String readln() {
        if (input == null) input = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
        try {
            return input.readLine();
        } catch (java.io.IOException cause) {
            throw new java.io.IOError(cause);
        }
    }
}
