package eval

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"pith/daemon/extract"
	"pith/daemon/paper"
	"pith/testdata/papers"
)

func validate(t *testing.T, read *paper.Paper) error {
	t.Helper()
	schema, err := jsonschema.NewCompiler().Compile("../paper/paper.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	text, err := json.Marshal(read)
	if err != nil {
		t.Fatal(err)
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return schema.Validate(value)
}

func TestTheSchemaAcceptsAnExtractionAndRefusesASpoiltOne(t *testing.T) {
	read, err := extract.Structure(t.Context(), papers.Sample)
	if err != nil {
		t.Fatal(err)
	}
	if err := validate(t, read); err != nil {
		t.Error(err)
	}
	read.Blocks[0].Type = "banner"
	if validate(t, read) == nil {
		t.Error("the schema accepts an unknown type of block")
	}
}
