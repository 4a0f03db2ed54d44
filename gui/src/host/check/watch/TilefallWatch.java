import java.lang.reflect.Method;

/** Runs the main class named by the first argument, and prints twenty samples of its stack. */
class TilefallWatch {
    public static void main(String[] arguments) throws Exception {
        Thread program = Thread.currentThread();
        new java.util.Timer(true).schedule(new java.util.TimerTask() {
            private int taken;

            @Override
            public void run() {
                System.err.println("tilefall sample");
                for (Object frame : program.getStackTrace()) System.err.println(frame);
                if (++taken == 20) Runtime.getRuntime().halt(1);
            }
        }, 50, 50);
        Method main = Class.forName(arguments[0]).getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
    }
}
