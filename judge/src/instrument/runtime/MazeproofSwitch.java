final class MazeproofSwitch {
    /** A run of several passes each its number as a property. */
    private static final java.lang.String[] selection =
        java.lang.System.getProperty("mazeproof.mutant", variable("MAZEPROOF_MUTANTS", "0")).split(" ");
    static final int chosen = selection.length == 1 ? Integer.parseInt(selection[0]) : 0;
    private static final long fuel = Long.parseLong(variable("MAZEPROOF_FUEL", "-1"));
    private static final java.util.BitSet hasRun = new java.util.BitSet();
    private static java.io.PrintStream coverage;
    private static long steps;

    static {
        try {
            java.lang.String path = variable("MAZEPROOF_COVERAGE", null);
            if (path != null) {
                coverage = new java.io.PrintStream(new java.io.FileOutputStream(path), true);
                java.lang.Runtime.getRuntime().addShutdownHook(new java.lang.Thread() {
                    @Override public void run() { coverage.println("steps ".concat(Long.toString(steps))); }
                });
            }
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    private static java.lang.String variable(java.lang.String name, java.lang.String otherwise) {
        return java.lang.System.getenv().getOrDefault(name, otherwise);
    }

    static boolean step(int line) {
        if (steps++ >= fuel && fuel >= 0) throw new java.lang.Error("out of fuel");
        if (coverage != null && !hasRun.get(line)) {
            hasRun.set(line);
            coverage.println(line);
        }
        return true;
    }

    /** Loads the program afresh for each edit, which is far quicker than starting a JVM. */
    static boolean ranSeveral() {
        if (selection.length == 1) return false;
        java.lang.String mainClass = new java.lang.Throwable().getStackTrace()[1].getClassName();
        java.io.PrintStream out = java.lang.System.out;
        try {
            java.io.ByteArrayOutputStream input = new java.io.ByteArrayOutputStream();
            for (int next; (next = java.lang.System.in.read()) >= 0; ) input.write(next);
            for (java.lang.String number : selection) {
                java.io.ByteArrayOutputStream printed = new java.io.ByteArrayOutputStream();
                java.lang.System.setProperty("mazeproof.mutant", number);
                java.lang.System.setIn(new java.io.ByteArrayInputStream(input.toByteArray()));
                java.lang.System.setOut(new java.io.PrintStream(printed, true));
                boolean endedWell = new Run(mainClass).endsWell();
                for (java.lang.String part : new java.lang.String[] {number, printed.toString(), endedWell ? "ok" : "bad"}) {
                    out.write(1);
                    out.print(part);
                }
                out.flush();
            }
        } catch (java.io.IOException | InterruptedException error) {
            throw new IllegalStateException(error);
        }
        return true;
    }

    /** One run of `main`, with any threads that it starts. */
    private static final class Run extends java.lang.ThreadGroup implements java.lang.Runnable {
        private final java.lang.String mainClass;
        private volatile boolean hasFailed;

        Run(java.lang.String mainClass) {
            super("mutant");
            this.mainClass = mainClass;
        }

        @Override public void uncaughtException(java.lang.Thread thread, java.lang.Throwable error) {
            hasFailed = true;
        }

        @Override public void run() {
            java.net.URL[] classes = {Run.class.getProtectionDomain().getCodeSource().getLocation()};
            try {
                java.lang.ClassLoader loader = new java.net.URLClassLoader(classes, Run.class.getClassLoader().getParent());
                java.lang.reflect.Method main = loader.loadClass(mainClass).getDeclaredMethod("main", java.lang.String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new java.lang.String[0]);
            } catch (ReflectiveOperationException error) {
                hasFailed = true;
            }
        }

        boolean endsWell() throws InterruptedException {
            new java.lang.Thread(this, this, "main", 1 << 26).start();
            for (java.lang.Thread[] alive = new java.lang.Thread[1]; enumerate(alive) > 0; ) alive[0].join();
            return !hasFailed;
        }
    }
}
