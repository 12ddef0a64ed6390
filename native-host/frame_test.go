package nativehost

import (
	"bytes"
	"errors"
	"io"
	"testing"
)

func FuzzFrames(f *testing.F) {
	f.Add([]byte("\x02\x00\x00\x00{}\x01\x00\x00\x001"))
	f.Add([]byte("\xff\xff\xff\xff{}"))
	f.Add([]byte("\x09\x00\x00\x00{}"))
	f.Add([]byte("\x02\x00"))
	f.Fuzz(func(t *testing.T, stream []byte) {
		var again bytes.Buffer
		in := bytes.NewReader(stream)
		message, err := readFrame(in)
		for ; err == nil; message, err = readFrame(in) {
			if err := writeFrame(&again, message); err != nil {
				t.Fatal(err)
			}
		}
		if !bytes.HasPrefix(stream, again.Bytes()) || errors.Is(err, io.EOF) != (again.Len() == len(stream)) {
			t.Errorf("%q was read as %q, and then %v", stream, again.Bytes(), err)
		}
	})
}
