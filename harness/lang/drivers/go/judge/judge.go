// Package judge calls a solution's function; docs/languages.md has the protocol.
package judge

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"reflect"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const shownFrames = 20

var (
	channel  = os.NewFile(3, "channel")
	requests = bufio.NewReader(os.Stdin)
	timed    = os.Getenv("GRIDJUDGE_TIMED") != ""
)

// Go's own limit of a gigabyte would make endless recursion look like a want of memory.
func init() {
	if kib, err := strconv.Atoi(os.Getenv("GRIDJUDGE_STACK_KIB")); err == nil {
		debug.SetMaxStack(kib << 10)
	}
}

func report(line string) {
	channel.WriteString(line + "\n")
}

// Unlike JSON's own encoder, it takes a nil slice for an empty one, and bytes for numbers.
func encode(value reflect.Value, out *bytes.Buffer) {
	switch value.Kind() {
	case reflect.Interface:
		encode(value.Elem(), out)
	case reflect.Invalid:
		out.WriteString("null")
	case reflect.Slice, reflect.Array:
		out.WriteByte('[')
		for i := 0; i < value.Len(); i++ {
			if i > 0 {
				out.WriteString(", ")
			}
			encode(value.Index(i), out)
		}
		out.WriteByte(']')
	case reflect.String:
		encoder := json.NewEncoder(out)
		encoder.SetEscapeHTML(false)
		encoder.Encode(value.String())
		out.Truncate(out.Len() - 1)
	default:
		fmt.Fprint(out, value)
	}
}

func cpuNanoseconds() int64 {
	var usage syscall.Rusage
	if timed {
		syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	}
	return usage.Utime.Nano() + usage.Stime.Nano()
}

// Prints the user's frames, and gives the line to report.
func describe(cause interface{}) string {
	text := "panic: " + strings.SplitN(fmt.Sprint(cause), "\n", 2)[0]
	fmt.Fprintln(os.Stderr, text)
	callers := make([]uintptr, shownFrames)
	frames, place := runtime.CallersFrames(callers[:runtime.Callers(0, callers)]), ""
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		if strings.HasPrefix(frame.File, "source/") && !strings.Contains(frame.File, "driver/") {
			fmt.Fprintf(os.Stderr, "\t%s at %s:%d\n", strings.TrimPrefix(frame.Function, "main."), frame.File, frame.Line)
			if place == "" {
				place = fmt.Sprintf(" at %s:%d", frame.File, frame.Line)
			}
		}
	}
	// The judge tells crashes apart by what comes before a colon.
	return "error " + strings.TrimPrefix(strings.Replace(text, " [", ": [", 1), "panic: runtime error: ") + place
}

func call(function reflect.Value, request []byte) (ending string) {
	decoder := json.NewDecoder(bytes.NewReader(request))
	arguments := make([]reflect.Value, function.Type().NumIn())
	for i := range arguments {
		argument := reflect.New(function.Type().In(i))
		if err := decoder.Decode(argument.Interface()); err != nil {
			return fmt.Sprintf("error the problem calls %s(%s), but the file has %s",
				os.Getenv("GRIDJUDGE_FUNCTION"), os.Getenv("GRIDJUDGE_TYPES"), function.Type())
		}
		arguments[i] = argument.Elem()
	}
	defer func() {
		if ending == "" {
			ending = describe(recover())
		}
	}()
	cpuBefore, start := cpuNanoseconds(), time.Now()
	result := function.Call(arguments)[0]
	elapsed := time.Since(start)
	if timed {
		report(fmt.Sprint("cpu ", cpuNanoseconds()-cpuBefore))
	}
	out := bytes.NewBufferString(fmt.Sprintf("result %d ", elapsed.Nanoseconds()))
	encode(result, out)
	return out.String()
}

// Run answers the judge's requests. reset puts the file's variables back, and is nil where that cannot be done.
func Run(function interface{}, reset func()) {
	if os.Getenv("GRIDJUDGE_SERVE") == "" {
		request, _ := io.ReadAll(requests)
		report("loaded")
		report(call(reflect.ValueOf(function), request))
		return
	}
	if reset == nil {
		return
	}
	report("ready")
	for size, length, width := 0, 0, 0; ; reset() {
		if _, err := fmt.Fscanln(requests, &size, &length, &width); err != nil {
			return
		}
		request := make([]byte, size)
		io.ReadFull(requests, request)
		report(call(reflect.ValueOf(function), request))
	}
}
