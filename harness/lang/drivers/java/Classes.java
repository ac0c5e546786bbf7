package gridjudge;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** The user's classes, in a loader of their own so that they can be loaded again with fresh static fields. */
final class Classes extends ClassLoader {
    private static final String ENTRY = System.getenv("GRIDJUDGE_ENTRY");
    private final Map<String, byte[]> files;
    private final String sourceName;

    Classes(File folder, String sourceName) throws IOException {
        this(new TreeMap<>(), sourceName);
        read(folder, "");
    }

    private Classes(Map<String, byte[]> files, String sourceName) {
        super(ClassLoader.getPlatformClassLoader());
        this.files = files;
        this.sourceName = sourceName;
    }

    private void read(File folder, String prefix) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (name.endsWith(".class") && file.isFile()) {
                try (InputStream in = new FileInputStream(file)) {
                    files.put(name.substring(0, name.lastIndexOf('.')), in.readAllBytes());
                }
            } else if (file.isDirectory() && !name.equals("gridjudge")) {
                read(file, name + ".");
            }
        }
    }

    Classes again() {
        return new Classes(files, sourceName);
    }

    Set<String> names() {
        return files.keySet();
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = files.get(name);
        if (bytes == null)
            throw new ClassNotFoundException(name);
        return defineClass(name, bytes, 0, bytes.length);
    }

    /** The entry point first, then the site's class, then the one that the file is named after, then any. */
    private int rank(Method method) {
        String whole = method.getDeclaringClass().getName(), name =
                                                                 whole.substring(whole.lastIndexOf('.') + 1);
        boolean entry = whole.equals(ENTRY) || name.equals(ENTRY) || (name + ".java").equals(ENTRY);
        boolean sites = name.equals(method.getName().equals("main") ? "Main" : "Solution");
        return (entry ? 8 : 0) + (sites ? 4 : 0) + (sourceName.equals(name + ".java") ? 2 : 0) +
            (Modifier.isPublic(method.getModifiers()) ? 1 : 0);
    }

    private List<Method> methods(String name) throws ReflectiveOperationException {
        List<Method> found = new ArrayList<>();
        for (String className : names())
            for (Method method : loadClass(className).getDeclaredMethods())
                if (method.getName().equals(name) && !Modifier.isAbstract(method.getModifiers()))
                    found.add(method);
        return found;
    }

    /** A class file holds the name of its source, after that name's length. */
    private boolean isInSource(Method method) {
        String bytes =
            new String(files.get(method.getDeclaringClass().getName()), StandardCharsets.ISO_8859_1);
        String name = new String(sourceName.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
        return bytes.contains((char)name.length() + name) || !bytes.contains("SourceFile");
    }

    /**
     * A method that takes another number of parameters is a whole program's helper, if there is a program.
     */
    boolean defines(String name, int parameters) throws ReflectiveOperationException {
        for (Method method : methods(name))
            if (isInSource(method) && (method.getParameterCount() == parameters || findMain() == null))
                return true;
        return false;
    }

    /** From Java 25 it need not be static, and need not take the arguments. Null if there is none. */
    Method findMain() throws ReflectiveOperationException {
        Method best = null;
        for (Method method : methods("main")) {
            int count = method.getParameterCount();
            if ((count == 0 || Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class})) &&
                (best == null || 2 * rank(method) + count > 2 * rank(best) + best.getParameterCount()))
                best = method;
        }
        return best;
    }

    /** Overloads are told apart by whether they can take the arguments. */
    Method find(String name, Json arguments) throws ReflectiveOperationException {
        Method best = null;
        for (Method method : methods(name))
            if (method.getParameterCount() == arguments.count() &&
                (best == null || !arguments.fit(best) || rank(method) > rank(best) && arguments.fit(method)))
                best = method;
        if (best == null)
            throw new NoSuchMethodException("no class has a method " + name + " with " + arguments.count() +
                                            " parameter(s)");
        return best;
    }
}
