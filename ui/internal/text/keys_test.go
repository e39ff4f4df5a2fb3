package text

import (
	"encoding/json"
	"go/ast"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"rookery/assets"
	"rookery/core/settings"
)

// moduleChecker type-checks the packages under ui and takes all others for
// empty. That is enough to tell which literals are Keys, and spares loading Fyne.
type moduleChecker struct {
	source  map[string][]*ast.File
	checked map[string]*types.Package
	info    types.Info
}

func (c *moduleChecker) Import(path string) (*types.Package, error) {
	if c.checked[path] == nil {
		config := types.Config{Importer: c, Error: func(error) {}}
		files := c.source[filepath.Join(moduleRoot, strings.TrimPrefix(path, "rookery/"))]
		// The empty packages cause errors, and checking goes on past them.
		c.checked[path], _ = config.Check(path, sourceFiles, files, &c.info)
	}
	return c.checked[path], nil
}

func TestEveryLiteralKeyIsInTheCatalogue(t *testing.T) {
	checker := &moduleChecker{
		source: parsePackages(t, "ui"), checked: map[string]*types.Package{},
		info: types.Info{Types: map[ast.Expr]types.TypeAndValue{}},
	}
	messages, found := readCatalogue(t, settings.English), map[Key]bool{}
	for folder, files := range checker.source {
		if _, err := checker.Import("rookery" + strings.TrimPrefix(filepath.ToSlash(folder), moduleRoot)); err != nil {
			t.Fatal(err)
		}
		for literal, key := range literalKeys(files, &checker.info) {
			found[key] = true
			if messages[key] == "" {
				t.Errorf("%v: %q is not in the catalogue", sourceFiles.Position(literal), key)
			}
		}
	}
	// One key for each way of writing one: argument, result, map value, field, helper's argument.
	for _, key := range []Key{"console.welcome", "input.file", "console.grounds.repetition", "cli.flag.data", "points.leads"} {
		if !found[key] {
			t.Errorf("the search missed %q", key)
		}
	}
}

func literalKeys(files []*ast.File, info *types.Info) map[token.Pos]Key {
	keys := map[token.Pos]Key{}
	eachNode(files, func(node ast.Node) {
		for _, expression := range keyExpressions(node, info) {
			// A literal that ends in a dot is the first half of a computed key.
			if value, ok := stringLiteral(expression); ok && value != "" && !strings.HasSuffix(value, ".") {
				keys[expression.Pos()] = Key(value)
			}
		}
	})
	return keys
}

// keyExpressions looks into calls and maps itself, because the checker skips
// what stands beside a value from an empty package.
func keyExpressions(node ast.Node, info *types.Info) (found []ast.Expr) {
	switch n := node.(type) {
	case *ast.BasicLit:
		if isKey(info.TypeOf(n)) {
			found = append(found, n)
		}
	case *ast.CallExpr:
		if signature, ok := info.TypeOf(n.Fun).(*types.Signature); ok {
			for i := range min(len(n.Args), signature.Params().Len()) {
				if isKey(signature.Params().At(i).Type()) {
					found = append(found, n.Args[i])
				}
			}
		} else if name := types.ExprString(n.Fun); len(n.Args) > 0 && (name == "text.Get" || name == "text.Format") {
			found = append(found, n.Args[0])
		}
	case *ast.CompositeLit:
		if table, ok := info.TypeOf(n).(*types.Map); ok && isKey(table.Elem()) {
			for _, entry := range n.Elts {
				found = append(found, entry.(*ast.KeyValueExpr).Value)
			}
		}
	}
	return found
}

func isKey(kind types.Type) bool {
	return kind != nil && kind.String() == "rookery/ui/internal/text.Key"
}

// readCatalogue also fails on a key that two files share, since one would hide the other.
func readCatalogue(t *testing.T, lang settings.Language) map[Key]string {
	t.Helper()
	files, err := fs.Glob(assets.Translations, "translations/"+string(lang)+"/*.json")
	if err != nil {
		t.Fatal(err)
	}
	all := map[Key]string{}
	for _, file := range files {
		data, err := assets.Translations.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var messages map[Key]json.RawMessage
		if err := json.Unmarshal(data, &messages); err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		for key, message := range messages {
			if all[key] != "" {
				t.Errorf("%s: %q is also in another file", file, key)
			}
			all[key] = string(message)
		}
	}
	return all
}
