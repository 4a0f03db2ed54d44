import java.lang.reflect.Method;

/** Runs the class that it is given, and prints that class's stack after a second. */
class TilefallWatch {
    public static void main(String[] arguments) throws Exception {
        Thread program = Thread.currentThread();
        new java.util.Timer(true).schedule(new java.util.TimerTask() {
            @Override
            public void run() {
                for (Object frame : program.getStackTrace()) System.err.println(frame);
                Runtime.getRuntime().halt(1);
            }
        }, 1000);
        Method main = Class.forName(arguments[0]).getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
    }
}
