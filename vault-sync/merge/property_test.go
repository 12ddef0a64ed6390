package merge

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// rendering makes a note in which each unit may be absent, or have one of a few wordings.
func rendering(random *rand.Rand) string {
	var out strings.Builder
	maybe := func(format string, args ...any) {
		if random.IntN(5) > 0 {
			fmt.Fprintf(&out, format, append(args, random.IntN(2))...)
		}
	}
	out.WriteString("---\npith_id: \"arxiv:1\"\n")
	maybe("title: \"Title %d\"\n")
	maybe("year: 202%d\n")
	maybe("authors: [\"Aho\", \"Lin %d\"]\n")
	maybe("tags: [\"paper\", \"topic%d\"]\n")
	out.WriteString("---\n")
	maybe("> [!abstract] In short\n> Summary %d\n\n")
	for section := range 3 {
		if random.IntN(5) == 0 {
			continue
		}
		fmt.Fprintf(&out, "## Section %d\n", section)
		for fact := range 3 {
			maybe("- fact %[2]d ^f%[1]d\n", section*3+fact)
		}
		maybe("\n| a | b |\n| --- | --- |\n| %d | %d |\n", section)
		maybe("\n![[figure%d.png]]\nCaption %d\n", section)
		out.WriteString("\n")
	}
	return out.String() + "## My notes\n"
}

var usersLines = []string{
	"W", "\nW\n", "- W", "\t- W", "## W", "> W", "| W | 1 |", "```\nW\n```", "```W", "W: yes", "W: [a, b]", "  - W", "# W", "%% W %%", "--- W", "- W ^f1",
}

// scribble makes one edit as a user might, with a word that is theirs alone.
func scribble(random *rand.Rand, text, word string) string {
	lines := strings.SplitAfter(text, "\n")
	at := random.IntN(len(lines))
	switch random.IntN(8) {
	case 0:
		lines = slices.Delete(lines, at, at+1)
	case 1:
		lines = slices.Insert(lines, random.IntN(len(lines)), lines[at])
	case 2:
		moved := lines[at]
		lines = slices.Delete(lines, at, at+1)
		lines = slices.Insert(lines, random.IntN(len(lines)+1), moved)
	case 3:
		lines[at] = strings.TrimSuffix(lines[at], "\n") + " # " + word + "\n"
	case 4, 5:
		column := random.IntN(len(lines[at]) + 1)
		lines[at] = lines[at][:column] + " " + word + " " + lines[at][column:]
	default:
		lines = slices.Insert(lines, at, strings.ReplaceAll(usersLines[random.IntN(len(usersLines))], "W", word)+"\n")
	}
	return strings.Join(lines, "")
}

var usersWord = regexp.MustCompile(`mine\d+`)

func wordsOf(text string) []string {
	return slices.Sorted(slices.Values(usersWord.FindAllString(text, -1)))
}

func TestNoWordOfTheUsersIsEverLostOrDoubled(t *testing.T) {
	for seed := range uint64(400) {
		random := rand.New(rand.NewPCG(seed, 1))
		current := rendering(random)
		base := Base{Text: current}
		for round := range 5 {
			for i := range random.IntN(4) {
				current = scribble(random, current, fmt.Sprintf("mine%d%d", round, i))
			}
			if random.IntN(20) == 0 {
				base = Base{}
			}
			next := rendering(random)
			merged, nextBase := Merge(base, current, next)
			if !slices.Equal(wordsOf(merged), wordsOf(current)) {
				t.Fatalf("seed %d: merging\n%s\ninto\n%s\ngave\n%s", seed, next, current, merged)
			}
			understood := nextBase.Text == next
			if again, _ := Merge(nextBase, merged, next); understood && again != merged {
				t.Fatalf("seed %d: a second merge changed\n%s\ninto\n%s", seed, merged, again)
			}
			current, base = merged, nextBase
		}
	}
}

func TestEveryUnitFollowsWhileTheUserOnlyWritesNotes(t *testing.T) {
	filled := func(text string) []string {
		return slices.Sorted(slices.Values(slices.DeleteFunc(strings.Split(text, "\n"), isBlank)))
	}
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 2))
		base := Base{Text: rendering(random)}
		current := base.Text + "mine\n"
		for range 4 {
			next := rendering(random)
			current, base = Merge(base, current, next)
			if !slices.Equal(filled(current), filled(next+"mine\n")) || !slices.Equal(bodyLines(current), bodyLines(next+"mine\n")) {
				t.Fatalf("seed %d: got\n%s\nwant\n%s", seed, current, next)
			}
		}
	}
}

func bodyLines(text string) []string { return slices.DeleteFunc(split(text).body, isBlank) }

func FuzzMerge(f *testing.F) {
	f.Add("word", uint(0))
	f.Add("\n---\n```", uint(40))
	f.Add("&a [*a]\r", uint(10))
	next := strings.NewReplacer("Gated", "Sparse", "second ^bbb", "third ^ccc", "29.1", "30", "algorithm", "batch").Replace(written)
	f.Fuzz(func(t *testing.T, typed string, at uint) {
		at %= uint(len(written))
		current := written[:at] + typed + written[at:]
		if same, _ := Merge(Base{Text: written}, current, written); same != current {
			t.Fatalf("with nothing new, %q became %q", current, same)
		}
		if merged, _ := Merge(Base{Text: written}, current, next); !slices.Equal(wordsOf(merged), wordsOf(current)) {
			t.Fatalf("%q became %q", current, merged)
		}
	})
}
