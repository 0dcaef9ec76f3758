final class MazeproofSwitch {
    static final boolean[] on = new boolean[1 << 13];
    private static final long fuel = Long.parseLong(variable("MAZEPROOF_FUEL", "-1"));
    private static long due = Long.parseLong(variable("MAZEPROOF_DUE", "-1"));
    private static final long[] runs = new long[1 << 12];
    private static java.io.PrintStream coverage;
    private static long steps, notes;

    static {
        for (java.lang.String number : variable("MAZEPROOF_MUTANTS", "0").split(",")) on[Integer.parseInt(number)] = true;
        try {
            java.lang.String path = variable("MAZEPROOF_COVERAGE", null);
            if (path != null) {
                coverage = new java.io.PrintStream(new java.io.FileOutputStream(path), true);
                java.lang.Runtime.getRuntime().addShutdownHook(new java.lang.Thread() {
                    @Override public void run() { note("\nsteps ", steps); }
                });
            }
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    /** A warm JVM passes each run's variables as properties. */
    private static java.lang.String variable(java.lang.String name, java.lang.String otherwise) {
        return java.lang.System.getProperty(name, java.lang.System.getenv().getOrDefault(name, otherwise));
    }

    private static boolean note(java.lang.String label, long number) {
        if (coverage != null && notes++ < 100000) coverage.print(label.concat(Long.toString(number)));
        return true;
    }

    static boolean step(int line) {
        if (steps++ >= fuel && fuel >= 0) throw new java.lang.Error("out of fuel");
        long before = runs[line & 0xfff]++;
        return (before & (before + 1)) != 0 || note("\nline ", line);
    }

    static boolean isDue() { return due-- == 0; }

    static boolean at(int line) { return note("\nat ", line); }

    static boolean put(java.lang.Object value) {
        return note(" ", value instanceof java.lang.Number ? ((java.lang.Number) value).longValue() : 0);
    }
}
