package gridjudge;

import java.lang.reflect.*;
import java.util.*;

/** All that the user's static fields reach just after loading, kept so that it can be put back. */
final class Snapshot {
    private static final long MOST_ITEMS = 1 << 22;

    private interface Step {
        void undo() throws IllegalAccessException;
    }

    private final List<Step> steps = new ArrayList<>();
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private long items;

    /** Null where the fields reach something whose state is out of sight, or too much to copy. */
    static Snapshot of(Classes classes) {
        Snapshot snapshot = new Snapshot();
        try {
            for (String name : classes.names())
                Class.forName(name, true, classes);
            for (String name : classes.names())
                if (!snapshot.saveFields(classes.loadClass(name), null))
                    return null;
            return snapshot;
        } catch (ReflectiveOperationException | RuntimeException | Error failure) {
            return null;
        }
    }

    void restore() throws IllegalAccessException {
        for (Step step : steps)
            step.undo();
    }

    /** The fields that `type` declares: those of `owner`, or the static ones if that is null. */
    private boolean saveFields(Class<?> type, Object owner) throws IllegalAccessException {
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) != (owner == null))
                continue;
            field.setAccessible(true);
            Object value = field.get(owner);
            if (!Modifier.isFinal(field.getModifiers()))
                steps.add(() -> field.set(owner, value));
            if (!save(value))
                return false;
        }
        return true;
    }

    private boolean save(Object value) throws IllegalAccessException {
        if (value == null || isImmutable(value) || !seen.add(value))
            return true;
        Class<?> type = value.getClass();
        if (type.isArray())
            return saveArray(value);
        if (!(type.getClassLoader() instanceof Classes))
            return saveEmpty(value);
        for (; type.getClassLoader() instanceof Classes; type = type.getSuperclass())
            if (!saveFields(type, value))
                return false;
        return type == Object.class || type == Enum.class || type.getName().equals("java.lang.Record");
    }

    private static boolean isImmutable(Object value) {
        return value instanceof String || value instanceof Boolean || value instanceof Character ||
            (value instanceof Number && value.getClass().getName().startsWith("java.lang."));
    }

    private boolean saveArray(Object array) throws IllegalAccessException {
        int length = Array.getLength(array);
        if ((items += length) > MOST_ITEMS)
            return false;
        Object copy = Array.newInstance(array.getClass().getComponentType(), length);
        System.arraycopy(array, 0, copy, 0, length);
        steps.add(() -> System.arraycopy(copy, 0, array, 0, length));
        if (array instanceof Object[])
            for (Object item : (Object[])array)
                if (!save(item))
                    return false;
        return true;
    }

    /** The library's own objects are closed to reflection, but an empty one can be emptied again. */
    private boolean saveEmpty(Object value) {
        if (value instanceof StringBuilder && ((StringBuilder)value).length() == 0)
            return steps.add(() -> ((StringBuilder)value).setLength(0));
        Object contents = value instanceof Map ? ((Map<?, ?>)value).entrySet() : value;
        if (!(contents instanceof Collection) || !((Collection<?>)contents).isEmpty())
            return false;
        Collection<?> collection = (Collection<?>)contents;
        return steps.add(() -> {
            if (!collection.isEmpty())
                collection.clear();
        });
    }
}
