package gridjudge;

import java.io.*;
import java.util.*;

/**
 * New classes give a call fresh static fields, but the library's are shared. This tells whether a call has
 * left those alone: it asked only for classes that keep no state, and System is as it was.
 */
final class Isolation {
    private static final List<String> PLAIN_PACKAGES =
        List.of("java.lang", "java.lang.invoke", "java.lang.runtime", "java.io", "java.math", "java.util",
                "java.util.function", "java.util.stream", "java.util.regex", "java.util.concurrent.atomic");
    private static final List<String> STATEFUL = List.of(
        "java.lang.Thread", "java.lang.Runtime", "java.lang.Process", "java.lang.ClassLoader",
        "java.lang.Security", "java.util.Locale", "java.util.Time", "java.io.File", "kotlin.concurrent.");

    private final Map<Object, Object> properties = new HashMap<>(System.getProperties());
    private final List<Object> streams = streams();
    private final int threads = Thread.activeCount();

    private static List<Object> streams() {
        return Arrays.asList(System.in, System.out, System.err);
    }

    private static boolean isPlain(String name) {
        for (String start : STATEFUL)
            if (name.startsWith(start) && !name.endsWith("Exception"))
                return false;
        return name.startsWith("kotlin.") || name.equals("java.awt.Point") ||
            name.startsWith("jdk.internal.reflect.") ||
            PLAIN_PACKAGES.contains(name.substring(0, Math.max(name.lastIndexOf('.'), 0)));
    }

    boolean heldFor(Classes classes) {
        for (String name : classes.borrowed())
            if (!isPlain(name))
                return false;
        System.out.print(""); // fails if it was closed, which would hide a later call's flood
        System.err.print("");
        return Thread.activeCount() == threads && streams.equals(streams()) &&
            properties.equals(System.getProperties()) && !System.out.checkError() && !System.err.checkError();
    }

    static String peakKib() throws IOException {
        try (InputStream in = new FileInputStream("/proc/self/status")) {
            String status = new String(in.readAllBytes(), "ISO-8859-1");
            int start = status.indexOf("VmHWM:") + "VmHWM:".length();
            return status.substring(start, status.indexOf("kB", start)).trim();
        }
    }
}
