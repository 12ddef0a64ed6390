package paper

import (
	"bytes"
	"encoding/json"
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/invopop/jsonschema"
)

const schemaFile = "paper.schema.json"

var update = flag.Bool("update", false, "rewrite "+schemaFile+" from the Go types, and fail")

func TestSchemaFollowsTheTypes(t *testing.T) {
	want := generateSchema(t)
	if *update {
		if err := os.WriteFile(schemaFile, want, 0o600); err != nil {
			t.Fatal(err)
		}
		t.Fatalf("rewrote %s: review it, and run again without -update", schemaFile)
	}
	if got, err := os.ReadFile(schemaFile); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s is out of date: run `go test ./daemon/paper -update`", schemaFile)
	}
}

// generateSchema takes its descriptions from the types' comments. It allows further keys, because
// a later pith may add some without raising SchemaVersion.
func generateSchema(t *testing.T) []byte {
	t.Helper()
	enums := stringConstants(t)
	edges := uint64(4)
	reflector := jsonschema.Reflector{Anonymous: true, ExpandedStruct: true, AllowAdditionalProperties: true}
	reflector.Mapper = func(kind reflect.Type) *jsonschema.Schema {
		if kind == reflect.TypeFor[Box]() {
			return &jsonschema.Schema{Type: "array", Items: &jsonschema.Schema{Type: "number"}, MinItems: &edges, MaxItems: &edges,
				Description: "[x0, y0, x1, y1] in points from the top left of the displayed page."}
		}
		if values := enums[kind.Name()]; values != nil {
			return &jsonschema.Schema{Type: "string", Enum: values}
		}
		return nil
	}
	if err := reflector.AddGoComments(reflect.TypeFor[Paper]().PkgPath(), "."); err != nil {
		t.Fatal(err)
	}
	schema := reflector.Reflect(&Paper{})
	schema.Title = "A paper, as read by pith"
	schema.Properties.Value("schema").Const = SchemaVersion
	text, err := json.MarshalIndent(schema, "", "  ")
	if err != nil {
		t.Fatal(err)
	}
	return append(text, '\n')
}

// stringConstants lists the package's string constants by the name of their type.
func stringConstants(t *testing.T) map[string][]any {
	t.Helper()
	constants := map[string][]any{}
	paths, _ := filepath.Glob("*.go")
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if spec, ok := node.(*ast.ValueSpec); ok && len(spec.Values) == 1 {
				kind, named := spec.Type.(*ast.Ident)
				if value, literal := spec.Values[0].(*ast.BasicLit); named && literal && value.Kind == token.STRING {
					constants[kind.Name] = append(constants[kind.Name], strings.Trim(value.Value, `"`))
				}
			}
		}
	}
	return constants
}
