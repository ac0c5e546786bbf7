using System;
using System.Diagnostics;
using System.IO;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;

namespace Gridjudge {
/// Runs a C# file as a program, or calls its method; docs/languages.md has the protocol.
static class Driver {
    const int ChannelFd = 3, ShownFrames = 20;
    /// An assembly that names one of these may change what the library keeps between calls.
    static readonly string[] Stateful = {
        "System.Threading",
        "System.Globalization",
        "System.Runtime.InteropServices",
        "System.IO",
        "AppDomain",
        "SetEnvironmentVariable",
        "Finalize",
        "set_CacheSize",
        "Process",
        "FieldInfo",
        "MethodInfo",
        "PropertyInfo",
    };
    static readonly string Function = Environment.GetEnvironmentVariable("GRIDJUDGE_FUNCTION");
    static readonly string Serving = Environment.GetEnvironmentVariable("GRIDJUDGE_SERVE");
    static string path;

    [DllImport("libc")]
    static extern IntPtr write(int descriptor, ref byte bytes, IntPtr count);

    [DllImport("libc")]
    static extern void _exit(int status);

    /// The arguments are the user's assembly, the size of its stack, and the program's own.
    static void Main(string[] words) {
        path = words[0];
        AppDomain.CurrentDomain.UnhandledException += (sender, death) =>
            Fail((Exception)death.ExceptionObject);
        var arguments = new string[words.Length - 2];
        Array.Copy(words, 2, arguments, 0, arguments.Length);
        new Thread(() => Run(arguments), int.Parse(words[1]) << 10).Start();
    }

    static void Run(string[] arguments) {
        if (Environment.GetEnvironmentVariable("GRIDJUDGE_FIND") != null) {
            if (Methods.Defines(Load(), Function))
                Report("function");
        } else if (Serving == "isolated") {
            ServeIsolated();
        } else if (Serving != null) {
            Serve();
        } else if (Function == null) {
            RunProgram(arguments);
        } else {
            AnswerOnce();
        }
    }

    /// Each load is a new assembly, with static fields of its own. None is ever unloaded.
    static Assembly Load() => Assembly.Load(File.ReadAllBytes(path), File.ReadAllBytes(path + ".mdb"));

    static void RunProgram(string[] arguments) {
        MethodInfo main = Methods.FindMain(Load());
        if (main == null)
            throw new MissingMethodException("no class has a static method Main");
        object status =
            main.Invoke(null, main.GetParameters().Length == 0 ? null : new object[] { arguments });
        (status as System.Threading.Tasks.Task)?.GetAwaiter().GetResult();
        if (status is int)
            Environment.ExitCode = (int)status;
    }

    static object Owner(MethodInfo method) {
        System.Runtime.CompilerServices.RuntimeHelpers.RunClassConstructor(method.DeclaringType.TypeHandle);
        return method.IsStatic ? null : Activator.CreateInstance(method.DeclaringType, true);
    }

    static string Call(MethodInfo method, object owner, byte[] request) {
        object[] arguments = new Json(request).ReadFor(method);
        long start = Stopwatch.GetTimestamp();
        object result = method.Invoke(owner, arguments);
        long elapsed = (Stopwatch.GetTimestamp() - start) * (1000000000 / Stopwatch.Frequency);
        return Json.Write(result, new StringBuilder("result ").Append(elapsed).Append(' ')).ToString();
    }

    static void AnswerOnce() {
        var request = new MemoryStream();
        Console.OpenStandardInput().CopyTo(request);
        MethodInfo method = Methods.Find(Load(), Function);
        object owner = Owner(method);
        Report("loaded");
        Report(Call(method, owner, request.ToArray()));
        _exit(0);
    }

    static void AnswerEach(Func<byte[], string> answer) {
        var requests = new BinaryReader(new BufferedStream(Console.OpenStandardInput()));
        Console.SetIn(TextReader.Null);
        for (Report("ready");;) {
            var header = new StringBuilder();
            for (byte letter; (letter = requests.ReadByte()) != '\n';)
                header.Append((char)letter);
            Report(answer(requests.ReadBytes(int.Parse(header.ToString().Split(' ')[0]))));
        }
    }

    static string Guarded(Func<string> call) {
        try {
            return call();
        } catch (Exception error) {
            return Describe(error);
        }
    }

    static string CallAnew(byte[] request) {
        MethodInfo method = Methods.Find(Load(), Function);
        return Call(method, Owner(method), request);
    }

    static string PeakKib() {
        string status = File.ReadAllText("/proc/self/status");
        int start = status.IndexOf("VmHWM:", StringComparison.Ordinal) + "VmHWM:".Length;
        return status.Substring(start, status.IndexOf('k', start) - start);
    }

    static void ServeIsolated() {
        string names = Encoding.ASCII.GetString(File.ReadAllBytes(path));
        if (!Array.Exists(Stateful, name => names.Contains(name + "\0")))
            AnswerEach(request => Guarded(() => CallAnew(request)) + "\ndone " + PeakKib());
    }

    /// A search makes too many calls to load the assembly for each, so its static fields are set up again.
    static void Serve() {
        Assembly assembly = Load();
        MethodInfo method = Methods.Find(assembly, Function);
        Type[] types = Array.FindAll(assembly.GetTypes(),
                                     type => !type.ContainsGenericParameters && !type.FullName.Contains("<"));
        AnswerEach(request => Guarded(() => {
                       foreach (Type type in types)
                           foreach (FieldInfo field in type.GetFields(Methods.Statics))
                               if (!field.IsLiteral && !field.IsInitOnly)
                                   field.SetValue(null, null);
                       foreach (Type type in types)
                           type.TypeInitializer?.Invoke(null, null);
                       return Call(method, Owner(method), request);
                   }));
    }

    static void Report(string line) {
        byte[] bytes = Encoding.UTF8.GetBytes(line + "\n");
        for (int done = 0, put = 1; done < bytes.Length && put > 0; done += put)
            put = (int)write(ChannelFd, ref bytes[done], (IntPtr)(bytes.Length - done));
    }

    static Exception Unwrap(Exception error) {
        bool wraps = error is TargetInvocationException || error is TypeInitializationException;
        return wraps && error.InnerException != null ? Unwrap(error.InnerException) : error;
    }

    static StackFrame[] UsersFrames(Exception error) {
        StackFrame[] frames = new StackTrace(error, true).GetFrames() ?? new StackFrame[0];
        return Array.FindAll(frames, frame => Place(frame).StartsWith("source/"));
    }

    /// The file's path is that of the folder where it was compiled.
    static string Place(StackFrame frame) {
        string file = frame.GetFileName() ?? "";
        return file.Substring(file.LastIndexOf("/source/") + 1) + ":" + frame.GetFileLineNumber();
    }

    static string Describe(Exception thrown) {
        Exception error = Unwrap(thrown);
        if (error is StackOverflowException || error is OutOfMemoryException)
            return error is OutOfMemoryException ? "memory" : "stack";
        StackFrame[] frames = UsersFrames(error);
        return $"error {error.GetType()}: {error.Message.Split('\n')[0]}" +
               (frames.Length > 0 ? " at " + Place(frames[0]) : "");
    }

    static void Fail(Exception thrown) {
        Exception error = Unwrap(thrown);
        Report(Describe(error));
        Console.Error.WriteLine($"{error.GetType()}: {error.Message}");
        StackFrame[] frames = error is StackOverflowException ? new StackFrame[0] : UsersFrames(error);
        for (int i = 0; i < Math.Min(frames.Length, ShownFrames); i++)
            Console.Error.WriteLine($"  at {frames[i].GetMethod().Name} in {Place(frames[i])}");
        _exit(1);
    }
}
}
