// Command adapt makes a package that builds of the files that people paste into a site. These may have no
// package line, or any, and a main of their own. Every line stays where it was.
//
// usage: adapt program|function|check FILE...
package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"regexp"
	"runtime"
	"strings"
)

const judge = `"program/driver/judge"`

// People use one to keep several programs in a folder.
var constraint = regexp.MustCompile(`(?m)^//(go:build| \+build) .*`)

type file struct {
	text []byte
	tree *ast.File // nil if it does not parse, which the compiler will explain
}

func parse(text []byte, mode parser.Mode) *ast.File {
	if tree, err := parser.ParseFile(token.NewFileSet(), "", text, mode); err == nil {
		return tree
	}
	return nil
}

func read(path, name string) file {
	text, err := os.ReadFile(path)
	must(err)
	text = constraint.ReplaceAll(text, nil)
	if clause := parse(text, parser.PackageClauseOnly); clause != nil {
		text = []byte(string(text[:clause.Name.Pos()-1]) + name + string(text[clause.Name.End()-1:]))
	} else {
		text = []byte("package " + name + "; /*line :1:1*/" + string(text))
	}
	return file{text, parse(text, 0)}
}

func (f file) source(node ast.Node) string {
	return string(f.text[node.Pos()-1 : node.End()-1])
}

// A function named _ is compiled, and never called.
func (f file) hideMain() {
	for _, declaration := range f.tree.Decls {
		if function, ok := declaration.(*ast.FuncDecl); ok && function.Recv == nil && function.Name.Name == "main" {
			copy(f.text[function.Name.Pos()-1:], "_   ")
		}
	}
}

// Whether its variables are all that a call leaves behind, and their declarations all that sets them up.
func (f file) canReset() bool {
	can := true
	ast.Inspect(f.tree, func(node ast.Node) bool {
		_, starts := node.(*ast.GoStmt)
		function, declares := node.(*ast.FuncDecl)
		can = can && !starts && !(declares && function.Name.Name == "init")
		return can
	})
	return can
}

func (f file) assignment(variables *ast.ValueSpec) string {
	var names, values []string
	for _, name := range variables.Names {
		names = append(names, name.Name)
		values = append(values, "gridjudge_zero")
	}
	if len(variables.Values) == 0 {
		// A variable of a large array's type would be allocated.
		if array, ok := variables.Type.(*ast.ArrayType); ok && array.Len != nil {
			zero := " = " + f.source(array) + "{}\n"
			return strings.Join(names, zero) + zero
		}
		return fmt.Sprintf("{ var gridjudge_zero %s; %s = %s }\n", f.source(variables.Type),
			strings.Join(names, ", "), strings.Join(values, ", "))
	}
	first, last := variables.Values[0], variables.Values[len(variables.Values)-1]
	return fmt.Sprintf("%s = %s\n", strings.Join(names, ", "), f.text[first.Pos()-1:last.End()-1])
}

// Statements that give each package-level variable its first value again.
func (f file) resets() string {
	var statements strings.Builder
	for _, declaration := range f.tree.Decls {
		if group, ok := declaration.(*ast.GenDecl); ok && group.Tok == token.VAR {
			for _, variables := range group.Specs {
				statements.WriteString(f.assignment(variables.(*ast.ValueSpec)))
			}
		}
	}
	return statements.String()
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

func write(path, text string) {
	must(os.WriteFile(path, []byte(text), 0o700))
}

func main() {
	mode, paths := os.Args[1], os.Args[2:]
	name := map[string]string{"program": "main", "function": "main", "check": "unlinked"}[mode]
	const asCall = "\n//line ../driver/call.txt:1\n"
	reset := "var gridjudge_reset func()\n"
	for _, path := range paths {
		f, added := read(path, name), ""
		if mode == "function" && f.tree != nil {
			f.hideMain()
			if len(paths) == 1 && f.canReset() {
				added, reset = asCall+"func gridjudge_reset() {\n"+f.resets()+"}\n", ""
			}
		}
		write(path, string(f.text)+added)
	}

	own := "package " + name + "\nimport _ " + judge + "\n"
	if mode == "function" {
		call, err := os.ReadFile("driver/call.txt")
		must(err)
		own = "package main\nimport gridjudge_judge " + judge + "\n" + reset + asCall + string(call)
	}
	write("source/gridjudge_main.go", own)
	os.Remove("source/go.mod")
	write("go.mod", "module program\ngo "+regexp.MustCompile(`\d+\.\d+`).FindString(runtime.Version())+"\n")
}
