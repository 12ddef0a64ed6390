package escape

import "strings"

// The percent sign is spelled as a code point after "<", where Templater would see a command.
var yamlQuoter = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "<%", `<\u0025`)

// YAML returns a double-quoted scalar, so that an id like 2301.10000 never becomes a number.
func YAML(text string) string {
	return `"` + yamlQuoter.Replace(Line(text)) + `"`
}
