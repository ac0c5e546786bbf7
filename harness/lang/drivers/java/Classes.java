package gridjudge;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** The user's classes, in a loader of their own so that they can be loaded again with fresh static fields. */
final class Classes extends ClassLoader {
    private static final String ENTRY = System.getenv("GRIDJUDGE_ENTRY");
    private static final String TYPES = System.getenv("GRIDJUDGE_TYPES");
    private final Map<String, byte[]> files;
    private final String sourceName;
    private final Set<String> borrowed = new HashSet<>();

    Classes(File folder, String sourceName) throws IOException {
        this(new TreeMap<>(), sourceName);
        read(folder, "");
    }

    private Classes(Map<String, byte[]> files, String sourceName) {
        super(ClassLoader.getSystemClassLoader());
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

    /** The library's classes that these have asked for so far. */
    Set<String> borrowed() {
        return borrowed;
    }

    /** A class file, a character for each byte. */
    String text(String name) {
        return new String(files.get(name), StandardCharsets.ISO_8859_1);
    }

    /** The user's own come first, since the class path has them too. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = files.get(name);
        if (bytes == null) {
            borrowed.add(name);
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }

    /** The entry point first, then the site's class, then the one that the file is named after, then any. */
    private int rank(Method method) {
        String whole = method.getDeclaringClass().getName();
        String name = whole.substring(whole.lastIndexOf('.') + 1);
        boolean entry = whole.equals(ENTRY) || name.equals(ENTRY) || (name + ".java").equals(ENTRY);
        boolean sites = name.equals(method.getName().equals("main") ? "Main" : "Solution");
        return (entry ? 8 : 0) + (sites ? 4 : 0) + (sourceName.startsWith(name + ".") ? 2 : 0) +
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
        String bytes = text(method.getDeclaringClass().getName());
        String name = new String(sourceName.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
        return bytes.contains((char)name.length() + name) || !bytes.contains("SourceFile");
    }

    /** What a list holds. Kotlin writes "? extends" before some. */
    static Type itemOf(Type list) {
        Type item = ((ParameterizedType)list).getActualTypeArguments()[0];
        return item instanceof WildcardType ? ((WildcardType)item).getUpperBounds()[0] : item;
    }

    /** A type as the problem would name it. Boxes and lists count as what they hold. */
    private static String plain(Type type) {
        if (type instanceof ParameterizedType)
            return plain(itemOf(type)) + "[]";
        String name = type.getTypeName().replace("java.lang.", "").toLowerCase(Locale.ROOT);
        return name.replace("integer", "int").replace("boolean", "bool").replace("charsequence", "string");
    }

    private static String parameters(Method method) {
        StringJoiner types = new StringJoiner(", ");
        for (Type type : method.getGenericParameterTypes())
            types.add(plain(type));
        return types.toString();
    }

    private static String withAnyNumber(String types) {
        return types.replace("long", "int").replace("double", "int").replace("float", "int");
    }

    /**
     * 0 if it cannot take the problem's arguments, 1 with other kinds of number, and more the closer it is.
     */
    private static int fit(Method method) {
        String own = parameters(method);
        boolean boxed =
            Arrays.toString(method.getParameterTypes()).replace("java.lang.String", "").contains("java.");
        return own.equals(TYPES) ? (boxed ? 2 : 3) : withAnyNumber(own).equals(withAnyNumber(TYPES)) ? 1 : 0;
    }

    /** One that does not fit, or returns nothing, is a whole program's helper, if there is a program. */
    boolean defines(String name) throws ReflectiveOperationException {
        for (Method method : methods(name))
            if (isInSource(method) &&
                (fit(method) > 0 && method.getReturnType() != void.class || findMain() == null))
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

    /** Of those that can take the arguments: that of the likeliest class, and then the closest overload. */
    Method find(String name) throws ReflectiveOperationException {
        Method best = null;
        StringJoiner others = new StringJoiner(" and ");
        for (Method method : methods(name)) {
            others.add(name + "(" + parameters(method) + ")");
            if (fit(method) > 0 &&
                (best == null || 4 * rank(method) + fit(method) > 4 * rank(best) + fit(best)))
                best = method;
        }
        if (best == null)
            throw new NoSuchMethodException("the problem calls " + name + "(" + TYPES +
                                            "), but the file has " + others);
        return best;
    }
}
