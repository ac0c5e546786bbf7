package gridjudge;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/**
 * Runs a Java file as a program, or calls its method; docs/languages.md has the protocol. It starts once
 * a case, so the driver uses no lambda, stream or regular expression: each would add to every start.
 */
public final class Driver implements Thread.UncaughtExceptionHandler {
    private static final String FUNCTION = System.getenv("GRIDJUDGE_FUNCTION");
    private static OutputStream channel;
    private static Traces traces;
    /** Given up when memory runs out, since static fields may hold the rest and reporting needs some. */
    private static byte[] reserve = new byte[1 << 18];

    /** The arguments are the folder of classes, the source file, and the program's own. */
    public static void main(String[] words) throws Throwable {
        channel = new FileOutputStream("/proc/self/fd/3", true);
        Classes classes = new Classes(new File(words[0]), new File(words[1]).getName());
        traces = new Traces(classes);
        Thread.setDefaultUncaughtExceptionHandler(new Driver());
        if (FUNCTION == null && System.getenv("GRIDJUDGE_SERVE") != null) {
            serveProgram(classes, new DataInputStream(System.in));
            return;
        }
        if (FUNCTION == null) {
            runProgram(classes.findMain(), Arrays.copyOfRange(words, 2, words.length));
            return;
        }
        if (System.getenv("GRIDJUDGE_FIND") != null) {
            if (classes.defines(FUNCTION))
                report("function");
            return;
        }
        DataInputStream requests = new DataInputStream(System.in);
        System.setIn(new ByteArrayInputStream(new byte[0]));
        if ("isolated".equals(System.getenv("GRIDJUDGE_SERVE"))) {
            serveIsolated(classes, requests);
        } else if (System.getenv("GRIDJUDGE_SERVE") != null) {
            serve(classes, requests);
        } else {
            Json arguments = new Json(requests.readAllBytes());
            Method method = classes.find(FUNCTION);
            Object owner = load(method);
            report("loaded");
            report(call(method, owner, arguments));
        }
        System.out.flush();
        Runtime.getRuntime().halt(0);
    }

    /** An inner class needs an instance of the class round it. */
    private static Object construct(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getDeclaringClass();
        Constructor<?> constructor =
            outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(construct(outer));
    }

    /** Runs the initialisers of the method's class, and gives the object to call it on. */
    private static Object load(Method method) throws ReflectiveOperationException {
        Class<?> type = method.getDeclaringClass();
        method.setAccessible(true);
        Class.forName(type.getName(), true, type.getClassLoader());
        return Modifier.isStatic(method.getModifiers()) ? null : construct(type);
    }

    private static void runProgram(Method main, String[] arguments) throws ReflectiveOperationException {
        if (main == null)
            throw new NoSuchMethodException("no class has a method main");
        System.setProperty("ONLINE_JUDGE", "1"); // as the sites for whole programs do
        main.invoke(load(main), main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
    }

    private static String call(Method method, Object owner, Json json) throws ReflectiveOperationException {
        Object[] arguments = json.readFor(method);
        long start = System.nanoTime();
        Object result = method.invoke(owner, arguments);
        StringBuilder line = new StringBuilder("result ").append(System.nanoTime() - start).append(' ');
        return Json.write(result, line).toString();
    }

    /** Null when there are no more. */
    @SuppressWarnings("deprecation")
    private static Json nextArguments(DataInputStream requests) throws IOException {
        String header = requests.readLine();
        return header == null
            ? null
            : new Json(requests.readNBytes(Integer.parseInt(header.substring(0, header.indexOf(' ')))));
    }

    private static void serveIsolated(Classes classes, DataInputStream requests) throws IOException {
        Isolation isolation = new Isolation();
        report("ready");
        for (Json arguments; (arguments = nextArguments(requests)) != null;) {
            Classes fresh = classes.again();
            String ending;
            try {
                Method method = fresh.find(FUNCTION);
                ending = call(method, load(method), arguments);
            } catch (ReflectiveOperationException | LinkageError error) {
                ending = traces.describe(error);
            }
            if (!ending.startsWith("result ") && !ending.startsWith("error ") || !isolation.heldFor(fresh))
                return;
            report(ending + "\ndone " + Isolation.peakKib());
        }
    }

    /**
     * Putting the static fields back keeps the compiled code; where that cannot be done, classes load anew.
     */
    private static void serve(Classes classes, DataInputStream requests) throws IOException {
        Snapshot snapshot = Snapshot.of(classes);
        Method method = null;
        report("ready");
        for (Json arguments; (arguments = nextArguments(requests)) != null;) {
            try {
                if (snapshot != null)
                    snapshot.restore();
                if (snapshot == null || method == null)
                    method = (snapshot == null ? classes.again() : classes).find(FUNCTION);
                report(call(method, load(method), arguments));
            } catch (Throwable error) {
                reserve = null;
                report(traces.describe(error));
            }
        }
    }

    /** A program's static fields hold its streams, so its classes load anew for each run. */
    @SuppressWarnings("deprecation")
    private static void serveProgram(Classes classes, DataInputStream requests) throws IOException {
        report("ready");
        for (String header; (header = requests.readLine()) != null;) {
            String[] words = header.split(" ");
            System.setIn(new ByteArrayInputStream(requests.readNBytes(Integer.parseInt(words[0]))));
            PrintStream out = new PrintStream(
                new BufferedOutputStream(new FileOutputStream("/proc/self/fd/1", true)), false, "UTF-8");
            System.setOut(out);
            String ending = "exit 0";
            try (out) {
                runProgram(classes.again().findMain(), Arrays.copyOfRange(words, 1, words.length));
                awaitThreads();
            } catch (Throwable error) {
                reserve = null;
                ending = traces.describe(error);
            }
            report(ending);
        }
    }

    private static void awaitThreads() throws InterruptedException {
        Thread[] threads = new Thread[Thread.activeCount() + 1];
        for (int i = Thread.enumerate(threads); i-- > 0;)
            if (threads[i] != Thread.currentThread() && !threads[i].isDaemon()) {
                threads[i].join();
                awaitThreads(); // it may have started more
            }
    }

    private static void report(String line) throws IOException {
        channel.write((line + "\n").getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        reserve = null;
        try {
            report(traces.describe(error));
            System.out.flush();
            traces.print(error);
        } catch (IOException closed) {
            System.err.println(error);
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }
}
