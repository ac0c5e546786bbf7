package gridjudge;

/** An exception in the user's terms: their own frames and lines, and nothing of the driver. */
final class Traces {
    private static final int SHOWN_FRAMES = 20;
    private final Classes classes;

    Traces(Classes classes) {
        this.classes = classes;
    }

    private static Throwable unwrap(Throwable error) {
        boolean wraps = error instanceof ExceptionInInitializerError ||
                        error instanceof java.lang.reflect.InvocationTargetException;
        return wraps && error.getCause() != null ? unwrap(error.getCause()) : error;
    }

    private boolean isUsers(StackTraceElement frame) {
        return classes.names().contains(frame.getClassName());
    }

    /**
     * Kotlin gives code that it inlines line numbers past the end of the file, and lists in the class file
     * which call each came from, as LINE#FILE,COUNT:FIRST or LINE#FILE:FIRST,COUNT.
     */
    private int lineOf(StackTraceElement frame) {
        int line = frame.getLineNumber();
        String text = classes.text(frame.getClassName());
        int start = text.indexOf("*S KotlinDebug");
        if (start < 0)
            return line;
        java.util.regex.Matcher range =
            java.util.regex.Pattern.compile("\\n(\\d+)#\\d+(?:,(\\d+))?:(\\d+)(?:,(\\d+))?")
                .matcher(text.substring(start, text.indexOf("*E", start)));
        while (range.find()) {
            int first = Integer.parseInt(range.group(3));
            String count = range.group(2) != null   ? range.group(2)
                           : range.group(4) != null ? range.group(4)
                                                    : "1";
            if (first <= line && line < first + Integer.parseInt(count))
                return Integer.parseInt(range.group(1));
        }
        return line;
    }

    private String place(StackTraceElement frame) {
        return frame.getFileName() + ":" + lineOf(frame);
    }

    /** The line to report. */
    String describe(Throwable thrown) {
        Throwable error = unwrap(thrown);
        if (error instanceof StackOverflowError)
            return "stack";
        if (error instanceof OutOfMemoryError)
            return "memory";
        String text = "error " + error.toString().split("\n")[0];
        for (StackTraceElement frame : error.getStackTrace())
            if (isUsers(frame))
                return text + " at " + place(frame);
        return text;
    }

    void print(Throwable thrown) {
        Throwable error = unwrap(thrown);
        StackTraceElement[] frames = error.getStackTrace();
        int end = frames.length;
        while (end > 0 && !isUsers(frames[end - 1]))
            end--;
        System.err.println(error);
        for (int i = 0; i < Math.min(end, SHOWN_FRAMES); i++) {
            StackTraceElement frame = frames[i];
            String method = frame.getClassName() + "." + frame.getMethodName();
            System.err.println("\tat " + (isUsers(frame) ? method + "(" + place(frame) + ")" : frame));
        }
    }
}
