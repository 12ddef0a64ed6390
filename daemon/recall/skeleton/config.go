package skeleton

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"pith/daemon/recall/compare"
)

// Setting is a field of the config.
type Setting struct {
	// Name is a Python identifier.
	Name string `json:"name"`
	// Value is in base units. It is nil unless the paper states exactly one number.
	Value *float64 `json:"value"`
	Unit  string   `json:"unit,omitempty"`
	// Stated holds what the paper prints: nothing, one value, or several to choose from.
	Stated []compare.Value `json:"stated"`

	label string
}

// needed are the settings that no training run does without.
var needed = []string{compare.LearningRate, compare.BatchSize, compare.Epochs}

func configOf(traits []compare.Trait) []Setting {
	traits = slices.Clone(traits)
	slices.SortStableFunc(traits, func(a, b compare.Trait) int { return a.Order - b.Order })
	var names namer
	var config []Setting
	for _, label := range needed {
		config = append(config, Setting{Name: names.name(label), Stated: []compare.Value{}, label: label})
	}
	for _, trait := range traits {
		if trait.Section != compare.SettingsSection {
			continue
		}
		at := slices.IndexFunc(config, func(setting Setting) bool { return strings.EqualFold(setting.label, trait.Label) })
		if at < 0 {
			at, config = len(config), append(config, Setting{Name: names.name(trait.Label), label: trait.Label})
		}
		setting := &config[at]
		if setting.Stated = append(setting.Stated, trait.Value); len(setting.Stated) == 1 {
			setting.Value, setting.Unit = trait.Number, trait.Unit
		} else if setting.Value != nil && (trait.Number == nil || *trait.Number != *setting.Value) {
			setting.Value = nil
		}
	}
	return config
}

func find(config []Setting, label string) (Setting, bool) {
	at := slices.IndexFunc(config, func(setting Setting) bool { return setting.label == label })
	if at < 0 {
		return Setting{}, false
	}
	return config[at], true
}

// read is the expression that gives a setting's value, or fails while it has none.
func (s Setting) read() string {
	if s.Value == nil {
		return fmt.Sprintf("stated(config.%s, %+q)", s.Name, "one "+s.label)
	}
	return "config." + s.Name
}

// pages is the comment for a line that uses the setting.
func (s Setting) pages() string {
	if len(s.Stated) == 0 {
		return comment("not stated")
	}
	return comment(fmt.Sprintf("p. %d", s.Stated[0].Page))
}

func configLines(config []Setting) []string {
	lines := make([]string, len(config))
	for i, setting := range config {
		var printed []string
		for _, value := range setting.Stated {
			printed = append(printed, strings.TrimSpace(fmt.Sprintf("p. %d: %s %s", value.Page, value.Text, value.Of)))
		}
		code, remark := "float | None = None", strings.Join(printed, "; ")
		switch {
		case len(printed) == 0:
			remark = "not stated"
		case setting.Value == nil:
			remark = "choose from " + remark
		default:
			code = literal(*setting.Value)
			if setting.Unit != "" {
				remark += ", here in " + setting.Unit
			}
		}
		lines[i] = setting.Name + ": " + code + "  " + comment(remark)
	}
	return lines
}

// literal is a number with its type.
func literal(number float64) string {
	if number == math.Trunc(number) && math.Abs(number) < 1e15 {
		return "int = " + strconv.FormatFloat(number, 'f', 0, 64)
	}
	return "float = " + strconv.FormatFloat(number, 'g', -1, 64)
}
