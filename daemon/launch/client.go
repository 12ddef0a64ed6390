package launch

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/gorilla/websocket"

	"pith/daemon/rpc"
)

// Address is the host and port that the daemon listens on.
func (d *Daemon) Address() string { return fmt.Sprintf("127.0.0.1:%d", d.Port) }

func (d *Daemon) header() http.Header { return http.Header{"Authorization": {"Bearer " + d.token}} }

// Call runs one method over HTTP, and decodes its result into the pointer given.
func (d *Daemon) Call(ctx context.Context, method string, params, result any) error {
	call, err := rpc.NewRequest(json.RawMessage("1"), method, params)
	if err != nil {
		return err
	}
	body, err := json.Marshal(call)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://"+d.Address()+"/rpc", bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header = d.header()
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var reply rpc.Response
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
		return fmt.Errorf("the daemon answered %s: %w", response.Status, err)
	}
	if reply.Error != nil {
		return reply.Error.Err()
	}
	return json.Unmarshal(reply.Result, result)
}

// Dial opens a websocket that is already let in.
func (d *Daemon) Dial(ctx context.Context) (*websocket.Conn, error) {
	conn, response, err := new(websocket.Dialer).DialContext(ctx, "ws://"+d.Address()+"/rpc", d.header())
	if response != nil {
		response.Body.Close()
	}
	return conn, err
}
