package gridjudge;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** The user's classes, in a loader of their own so that they can be loaded again with fresh static fields. */
final class Classes extends ClassLoader {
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

    /** The site's class first for a function, then the one that the file is named after, then any. */
    private int rank(Method method) {
        Class<?> owner = method.getDeclaringClass();
        String name = owner.getName().substring(owner.getName().lastIndexOf('.') + 1);
        boolean sites = name.equals(method.getName().equals("main") ? "Main" : "Solution");
        return (sites ? 4 : 0) + (sourceName.equals(name + ".java") ? 2 : 0) +
            (Modifier.isPublic(method.getModifiers()) ? 1 : 0);
    }

    /** Overloads are told apart by whether they can take the arguments. */
    Method find(String name, Json arguments) throws ReflectiveOperationException {
        Method best = null;
        for (String className : names())
            for (Method method : loadClass(className).getDeclaredMethods())
                if (method.getName().equals(name) && method.getParameterCount() == arguments.count() &&
                    !Modifier.isAbstract(method.getModifiers()) &&
                    (best == null || !arguments.fit(best) ||
                     rank(method) > rank(best) && arguments.fit(method)))
                    best = method;
        if (best == null)
            throw new NoSuchMethodException("no class has a method " + name + " with " + arguments.count() +
                                            " parameter(s)");
        best.setAccessible(true);
        return best;
    }
}
