// Package nativehost connects a browser's native messaging to the daemon, and registers itself with browsers.
package nativehost

import (
	"context"
	"encoding/json"
	"errors"
	"io"

	"github.com/gorilla/websocket"

	"pith/daemon/config"
	"pith/daemon/fault"
	"pith/daemon/launch"
	"pith/daemon/rpc"
)

// Serve passes messages between the browser and the daemon, which it starts if need be, until either hangs up.
func Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	conn, err := connect(ctx)
	if err != nil {
		return refuse(in, out, fault.DaemonUnavailable.New("%w", err))
	}
	defer conn.Close()
	ended := make(chan error, 2)
	go func() { ended <- toDaemon(in, conn) }()
	go func() { ended <- toBrowser(conn, out) }()
	select {
	case err = <-ended:
	case <-ctx.Done():
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func connect(ctx context.Context) (*websocket.Conn, error) {
	settings, err := config.Load()
	if err != nil {
		return nil, err
	}
	daemon, err := launch.Ensure(ctx, settings)
	if err != nil {
		return nil, err
	}
	return daemon.Dial(ctx)
}

// refuse answers the first request with the cause, since all that a browser shows of a host that exits is that it did.
func refuse(in io.Reader, out io.Writer, cause error) error {
	message, err := readFrame(in)
	if err == nil {
		err = writeFailure(out, message, cause)
	}
	return errors.Join(cause, err)
}

func toDaemon(in io.Reader, conn *websocket.Conn) error {
	for {
		message, err := readFrame(in)
		if err == nil {
			err = conn.WriteMessage(websocket.TextMessage, message)
		}
		if err != nil {
			return err
		}
	}
}

func toBrowser(conn *websocket.Conn, out io.Writer) error {
	for {
		_, message, err := conn.ReadMessage()
		if err != nil {
			return err
		}
		if len(message) > maxReply {
			err = writeFailure(out, message, fault.TooLarge.New("the reply is past the browser's limit of 1 MiB"))
		} else {
			err = writeFrame(out, message)
		}
		if err != nil {
			return err
		}
	}
}

// writeFailure sends an error under the id of a message.
func writeFailure(out io.Writer, message []byte, cause error) error {
	request, _ := rpc.Parse(message) // Only the id matters.
	reply, err := json.Marshal(rpc.Reply(request.ID, nil, cause))
	if err != nil {
		return err
	}
	return writeFrame(out, reply)
}
