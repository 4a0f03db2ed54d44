/**
 * Runs the main class named by the first argument on 0.in, 1.in and so on, each time with fresh
 * static fields. A run that returns leaves its output in 0.out, 1.out and so on. Library classes
 * are named in full here, as the user's program may define classes with the same short names.
 */
class TilefallBatch {
    public static void main(java.lang.String[] arguments) throws java.lang.Exception {
        java.net.URL[] classes = {new java.io.File("..").getCanonicalFile().toURI().toURL()};
        java.lang.ClassLoader platform = java.lang.ClassLoader.getSystemClassLoader().getParent();
        int threads = java.lang.Thread.activeCount();
        for (int run = 0; new java.io.File(run + ".in").exists(); run++) {
            byte[] input = java.nio.file.Files.readAllBytes(java.nio.file.Paths.get(run + ".in"));
            java.nio.file.Files.write(java.nio.file.Paths.get("tilefall.in"), input);
            java.io.ByteArrayOutputStream output = new java.io.ByteArrayOutputStream();
            java.lang.System.setIn(new java.io.ByteArrayInputStream(input));
            java.lang.System.setOut(new java.io.PrintStream(output, true));
            try (java.net.URLClassLoader loader = new java.net.URLClassLoader(classes, platform)) {
                java.lang.reflect.Method main =
                        loader.loadClass(arguments[0]).getMethod("main", java.lang.String[].class);
                main.setAccessible(true);
                main.invoke(null, (java.lang.Object) new java.lang.String[0]);
            } catch (java.lang.reflect.InvocationTargetException crash) {
                continue;
            }
            // A thread that is still running could print into the next run's output.
            if (java.lang.Thread.activeCount() > threads) java.lang.Runtime.getRuntime().halt(0);
            java.nio.file.Files.write(java.nio.file.Paths.get(run + ".out"), output.toByteArray());
        }
    }
}
