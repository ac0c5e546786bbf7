package gridjudge;

import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/**
 * Reads arguments, which the judge has checked, as the types that a method asks for, and writes its result.
 */
final class Json {
    private final String text;
    private int at;

    Json(byte[] lines) {
        text = new String(lines, StandardCharsets.UTF_8);
    }

    Object[] readFor(Method method) {
        at = 0;
        Type[] types = method.getGenericParameterTypes();
        Object[] values = new Object[types.length];
        for (int i = 0; i < types.length; i++)
            values[i] = read(types[i]);
        return values;
    }

    private char peek() {
        while (text.charAt(at) == ',' || text.charAt(at) <= ' ')
            at++;
        return text.charAt(at);
    }

    private Object read(Type type) {
        char first = peek();
        if (first == '"')
            return readString();
        if (first != '[')
            return readScalar(type);
        if (type instanceof ParameterizedType)
            return readList(Classes.itemOf(type));
        Class<?> itemType = ((Class<?>)type).getComponentType();
        if (itemType == int.class)
            return readInts();
        List<Object> items = readList(itemType);
        Object array = Array.newInstance(itemType, items.size());
        for (int i = 0; i < items.size(); i++)
            Array.set(array, i, items.get(i));
        return array;
    }

    private List<Object> readList(Type itemType) {
        List<Object> items = new ArrayList<>();
        for (at++; peek() != ']';)
            items.add(read(itemType));
        at++;
        return items;
    }

    /** Boards are mostly these, and boxing each would cost more than many a solution does. */
    private int[] readInts() {
        int[] items = new int[(text.indexOf(']', ++at) - at + 1) / 2];
        int count = 0;
        while (peek() != ']')
            items[count++] = Integer.parseInt(text, at, skipScalar(), 10);
        at++;
        return Arrays.copyOf(items, count);
    }

    private int skipScalar() {
        while (at < text.length() && text.charAt(at) > ' ' && text.charAt(at) != ',' &&
               text.charAt(at) != ']')
            at++;
        return at;
    }

    private Object readScalar(Type type) {
        String word = text.substring(at, skipScalar());
        if (type == int.class || type == Integer.class)
            return Integer.valueOf(word);
        if (type == long.class || type == Long.class)
            return Long.valueOf(word);
        if (type == float.class || type == Float.class)
            return Float.valueOf(word);
        if (word.equals("true") || word.equals("false"))
            return Boolean.valueOf(word);
        return Double.valueOf(word);
    }

    private String readString() {
        StringBuilder string = new StringBuilder();
        for (at++; text.charAt(at) != '"'; at++) {
            char letter = text.charAt(at);
            if (letter == '\\') {
                letter = text.charAt(++at);
                if (letter == 'u')
                    letter = (char)Integer.parseInt(text.substring(at + 1, (at += 4) + 1), 16);
                else if ("bfnrt".indexOf(letter) >= 0)
                    letter = "\b\f\n\r\t".charAt("bfnrt".indexOf(letter));
            }
            string.append(letter);
        }
        at++;
        return string.toString();
    }

    static StringBuilder write(Object value, StringBuilder out) {
        if (value == null || value instanceof Number || value instanceof Boolean)
            return out.append(value);
        Object array = value instanceof Collection ? ((Collection<?>)value).toArray() : value;
        if (!array.getClass().isArray())
            return writeString(value.toString(), out);
        out.append('[');
        for (int i = 0; i < Array.getLength(array); i++)
            write(Array.get(array, i), out.append(i > 0 ? ", " : ""));
        return out.append(']');
    }

    private static StringBuilder writeString(String string, StringBuilder out) {
        out.append('"');
        for (char letter : string.toCharArray()) {
            if (letter < ' ')
                out.append("\\u").append(Integer.toHexString(0x10000 | letter).substring(1));
            else
                out.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
        }
        return out.append('"');
    }
}
