using System;
using System.Collections.Generic;
using System.Reflection;

namespace Gridjudge {
/// Finds the method to call in the user's assembly.
static class Methods {
    public const BindingFlags Statics =
        BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
    static readonly string Types = Environment.GetEnvironmentVariable("GRIDJUDGE_TYPES");

    static List<MethodInfo> Named(Assembly assembly, string name) {
        var found = new List<MethodInfo>();
        foreach (Type type in assembly.GetTypes())
            foreach (MethodInfo method in type.GetMethods(Statics | BindingFlags.Instance))
                if (method.Name == name && !method.IsAbstract)
                    found.Add(method);
        return found;
    }

    /// A type as the problem would name it. Lists count as arrays.
    static string Plain(Type type) {
        if (type.IsArray || type.IsGenericType)
            return Plain(Json.ItemOf(type)) + (type.IsArray && type.GetArrayRank() == 2 ? "[][]" : "[]");
        return type == typeof(int)     ? "int"
               : type == typeof(long)  ? "long"
               : type == typeof(bool)  ? "bool"
               : type == typeof(float) ? "float"
                                       : type.Name.ToLowerInvariant();
    }

    static string Parameters(MethodInfo method) => string.Join(
        ", ", Array.ConvertAll(method.GetParameters(), parameter => Plain(parameter.ParameterType)));

    static string WithAnyNumber(string types) =>
        types.Replace("long", "int").Replace("double", "int").Replace("float", "int");

    /// 0 if it cannot take the problem's arguments, 1 with other kinds of number, 2 with the same.
    static int Fit(MethodInfo method) {
        string own = Parameters(method);
        return own == Types ? 2 : WithAnyNumber(own) == WithAnyNumber(Types) ? 1 : 0;
    }

    /// Null if there is none.
    public static MethodInfo FindMain(Assembly assembly) =>
        Named(assembly, "Main").Find(method => method.IsStatic && method.GetParameters().Length <= 1);

    /// One that does not fit, or returns nothing, is a whole program's helper, if there is a program.
    public static bool Defines(Assembly assembly, string name) {
        foreach (MethodInfo method in Named(assembly, name))
            if ((Fit(method) > 0 && method.ReturnType != typeof(void)) || FindMain(assembly) == null)
                return true;
        return false;
    }

    static int Rank(MethodInfo method) {
        int place = (method.DeclaringType.Name == "Solution" ? 8 : 0) + (method.IsPublic ? 4 : 0);
        return Fit(method) == 0 ? 0 : place + Fit(method);
    }

    /// That of the site's class first, and then the closest overload.
    public static MethodInfo Find(Assembly assembly, string name) {
        MethodInfo best = null;
        foreach (MethodInfo method in Named(assembly, name))
            best = best == null || Rank(method) > Rank(best) ? method : best;
        if (Rank(best) == 0)
            throw new MissingMethodException(
                $"the problem calls {name}({Types}), but the file has {name}({Parameters(best)})");
        return best;
    }
}
}
