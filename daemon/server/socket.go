package server

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/sync/errgroup"

	"pith/daemon/fault"
	"pith/daemon/rpc"
)

const (
	maxGreeting = 4 << 10
	maxInFlight = 1000
)

// localOnly has checked the origin already.
var upgrader = websocket.Upgrader{CheckOrigin: func(*http.Request) bool { return true }}

// socket is one client's websocket.
type socket struct {
	conn    *websocket.Conn
	writing sync.Mutex
	editors editors
}

// send drops a client that has stopped reading, so that no job waits on it twice.
func (c *socket) send(message any) {
	c.writing.Lock()
	defer c.writing.Unlock()
	if c.conn.SetWriteDeadline(time.Now().Add(ioTimeout)) != nil || c.conn.WriteJSON(message) != nil {
		c.conn.Close()
	}
}

// receive returns the next well-formed request, answering any others on the way.
func (c *socket) receive() (rpc.Request, bool) {
	for {
		_, message, err := c.conn.ReadMessage()
		if err != nil {
			return rpc.Request{}, false
		}
		request, err := rpc.Parse(message)
		if err == nil {
			return request, true
		}
		c.send(rpc.Reply(request.ID, nil, err))
	}
}

func (s *server) serveSocket(w http.ResponseWriter, r *http.Request) {
	s.sockets.Add(1)
	defer s.sockets.Done()
	conn, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has answered.
	}
	var requests errgroup.Group
	requests.SetLimit(maxInFlight)
	defer func() { _ = requests.Wait() }() // Their errors went to the client.
	ctx, hangUp := context.WithCancel(s.lifetime)
	defer hangUp()
	context.AfterFunc(ctx, func() { conn.Close() })

	client := &socket{conn: conn}
	if !s.bearsToken(r) && !s.admit(ctx, client) {
		return
	}
	conn.SetReadLimit(rpc.MaxMessage)
	for request, ok := client.receive(); ok; request, ok = client.receive() {
		started := requests.TryGo(func() error {
			if response := s.dispatch(ctx, request, client); request.ID != nil {
				client.send(response)
			}
			return nil
		})
		if !started {
			client.send(rpc.Reply(request.ID, nil, fault.TooLarge.New("a connection may have %d requests open at once", maxInFlight)))
		}
	}
}

// admit lets a stranger pair, ask for proof and say hello, in small messages and for a short time.
func (s *server) admit(ctx context.Context, client *socket) bool {
	client.conn.SetReadLimit(maxGreeting)
	if client.conn.SetReadDeadline(time.Now().Add(ioTimeout)) != nil {
		return false
	}
	for request, ok := client.receive(); ok; request, ok = client.receive() {
		if request.Method != "pair" && request.Method != "prove" && !s.greetsWithToken(request) {
			client.send(rpc.Reply(request.ID, nil, errUnauthorized))
			return false
		}
		response := s.dispatch(ctx, request, client)
		client.send(response)
		if request.Method == "hello" {
			return response.Error == nil && client.conn.SetReadDeadline(time.Time{}) == nil
		}
	}
	return false
}
