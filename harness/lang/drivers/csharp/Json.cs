using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Reflection;
using System.Text;

namespace Gridjudge {
/// Reads arguments, which the judge has checked, as the types that a method asks for, and writes its result.
sealed class Json {
    readonly string text;
    int at;

    public Json(byte[] lines) {
        text = Encoding.UTF8.GetString(lines);
    }

    public static Type ItemOf(Type type) => type.IsArray ? type.GetElementType()
                                                         : type.GetGenericArguments()[0];

    public object[] ReadFor(MethodInfo method) =>
        Array.ConvertAll(method.GetParameters(), parameter => Read(parameter.ParameterType));

    char Peek() {
        while (text[at] == ',' || text[at] <= ' ')
            at++;
        return text[at];
    }

    object Read(Type type) {
        char first = Peek();
        if (first != '[')
            return first == '"' ? ReadString() : ReadScalar(type);
        if (type.IsArray && type.GetArrayRank() == 2)
            return ReadRectangle(ItemOf(type));
        Array items = ReadArray(ItemOf(type));
        return type.IsArray ? items
                            : Activator.CreateInstance(typeof(List<>).MakeGenericType(ItemOf(type)),
                                                       new object[] { items });
    }

    Array ReadArray(Type itemType) {
        var items = new ArrayList();
        for (at++; Peek() != ']';)
            items.Add(Read(itemType));
        at++;
        return items.ToArray(itemType);
    }

    Array ReadRectangle(Type itemType) {
        var rows = (Array[])ReadArray(itemType.MakeArrayType());
        int width = rows.Length == 0 ? 0 : rows[0].Length;
        Array cells = Array.CreateInstance(itemType, rows.Length, width);
        for (int row = 0; row < rows.Length; row++) {
            if (rows[row].Length != width)
                throw new NotSupportedException(
                    "the rows differ in length, so the parameter must be a [][], not a [,]");
            for (int col = 0; col < width; col++)
                cells.SetValue(rows[row].GetValue(col), row, col);
        }
        return cells;
    }

    object ReadScalar(Type type) {
        int start = at;
        while (at < text.Length && text[at] > ' ' && text[at] != ',' && text[at] != ']')
            at++;
        return Convert.ChangeType(text.Substring(start, at - start), type, CultureInfo.InvariantCulture);
    }

    string ReadString() {
        var letters = new StringBuilder();
        for (at++; text[at] != '"'; at++) {
            char letter = text[at];
            if (letter == '\\') {
                letter = text[++at];
                if (letter == 'u')
                    letter = (char)Convert.ToInt32(text.Substring((at += 4) - 3, 4), 16);
                else if ("bfnrt".IndexOf(letter) >= 0)
                    letter = "\b\f\n\r\t"["bfnrt".IndexOf(letter)];
            }
            letters.Append(letter);
        }
        at++;
        return letters.ToString();
    }

    static IEnumerable Row(Array cells, int row) {
        for (int col = 0; col < cells.GetLength(1); col++)
            yield return cells.GetValue(row, col);
    }

    static IEnumerable Rows(Array cells) {
        for (int row = 0; row < cells.GetLength(0); row++)
            yield return Row(cells, row);
    }

    public static StringBuilder Write(object value, StringBuilder output) {
        if (value == null || value is bool)
            return output.Append(value == null ? "null" : (bool)value ? "true" : "false");
        if (value is double || value is float)
            return output.Append(((IFormattable)value).ToString("R", CultureInfo.InvariantCulture));
        if (value is IFormattable)
            return output.Append(((IFormattable)value).ToString(null, CultureInfo.InvariantCulture));
        if (value is string || !(value is IEnumerable))
            return WriteString(value.ToString(), output);
        string separator = "";
        output.Append('[');
        foreach (object item in (value as Array)?.Rank == 2 ? Rows((Array)value) : (IEnumerable)value) {
            Write(item, output.Append(separator));
            separator = ", ";
        }
        return output.Append(']');
    }

    static StringBuilder WriteString(string letters, StringBuilder output) {
        output.Append('"');
        foreach (char letter in letters) {
            if (letter < ' ')
                output.Append("\\u").Append(((int)letter).ToString("x4"));
            else
                output.Append(letter == '"' || letter == '\\' ? "\\" : "").Append(letter);
        }
        return output.Append('"');
    }
}
}
