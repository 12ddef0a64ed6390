package nativehost

import (
	"encoding/binary"
	"fmt"
	"io"

	"pith/daemon/rpc"
)

// maxReply is the most that Chrome takes from a host.
const maxReply = 1 << 20

// readFrame reads one message: its length in 32 bits of native byte order, then the JSON. It returns
// io.EOF only between frames.
func readFrame(r io.Reader) ([]byte, error) {
	var length uint32
	if err := binary.Read(r, binary.NativeEndian, &length); err != nil {
		return nil, err
	}
	if length > rpc.MaxMessage {
		return nil, fmt.Errorf("a message of %d bytes is past the limit of %d", length, rpc.MaxMessage)
	}
	message, err := io.ReadAll(io.LimitReader(r, int64(length)))
	if err == nil && len(message) < int(length) {
		err = io.ErrUnexpectedEOF
	}
	return message, err
}

func writeFrame(w io.Writer, message []byte) error {
	_, err := w.Write(append(binary.NativeEndian.AppendUint32(nil, uint32(len(message))), message...))
	return err
}
