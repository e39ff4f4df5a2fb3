package text

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

const moduleRoot = "../../.."

var sourceFiles = token.NewFileSet()

// parsePackages returns the source under a folder of the module, tests apart, by folder.
func parsePackages(t *testing.T, folder string) map[string][]*ast.File {
	t.Helper()
	packages := map[string][]*ast.File{}
	err := filepath.WalkDir(filepath.Join(moduleRoot, folder), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(sourceFiles, path, nil, parser.SkipObjectResolution)
		packages[filepath.Dir(path)] = append(packages[filepath.Dir(path)], file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return packages
}

func parsePackage(t *testing.T, folder string) []*ast.File {
	t.Helper()
	return parsePackages(t, folder)[filepath.Join(moduleRoot, folder)]
}

func eachNode(files []*ast.File, visit func(ast.Node)) {
	for _, file := range files {
		for node := range ast.Preorder(file) {
			visit(node)
		}
	}
}

// constantsOf reads the values of a string type from the source, so that a new
// one is tested without anyone remembering to list it.
func constantsOf[T ~string](t *testing.T, folder, typeName string) []T {
	t.Helper()
	var values []T
	eachNode(parsePackage(t, folder), func(node ast.Node) {
		if spec, ok := node.(*ast.ValueSpec); ok && nameOf(spec.Type) == typeName && len(spec.Values) == 1 {
			if value, ok := stringLiteral(spec.Values[0]); ok {
				values = append(values, T(value))
			}
		}
	})
	if len(values) == 0 {
		t.Fatalf("%s has no constants of type %s", folder, typeName)
	}
	return values
}

func nameOf(expression ast.Expr) string {
	switch e := expression.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.StarExpr:
		return nameOf(e.X)
	default:
		return ""
	}
}

func stringLiteral(expression ast.Expr) (string, bool) {
	literal, ok := expression.(*ast.BasicLit)
	if !ok || literal.Kind != token.STRING {
		return "", false
	}
	value, err := strconv.Unquote(literal.Value)
	return value, err == nil
}
