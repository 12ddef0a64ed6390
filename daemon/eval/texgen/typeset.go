package texgen

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// reproducible keeps the file id and the installation's banner out of the PDF.
const reproducible = `\pdftrailerid{}\pdfsuppressptexinfo=-1 \input{paper}`

// Typeset runs pdflatex, and BibTeX if there is a bibliography. One TeX installation always gives the same bytes.
func (s Source) Typeset(ctx context.Context) ([]byte, error) {
	dir, err := os.MkdirTemp("", "texgen")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	for name, text := range map[string]string{"paper.tex": s.TeX, "refs.bib": s.Bib} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			return nil, err
		}
	}
	latex := []string{"pdflatex", "-halt-on-error", "-interaction=nonstopmode", "-jobname=paper", reproducible}
	steps := [][]string{latex, latex}
	if s.Bib != "" {
		steps = [][]string{latex, {"bibtex", "paper"}, latex, latex}
	}
	for _, step := range steps {
		command := exec.CommandContext(ctx, step[0], step[1:]...)
		command.Dir = dir
		command.Env = append(os.Environ(), "SOURCE_DATE_EPOCH=1704153600", "FORCE_SOURCE_DATE=1", "TEXINPUTS=.:"+s.Inputs+":")
		if log, err := command.CombinedOutput(); err != nil {
			return nil, fmt.Errorf("%s: %w\n%s", step[0], err, log[max(0, len(log)-800):])
		}
	}
	return os.ReadFile(filepath.Join(dir, "paper.pdf"))
}
