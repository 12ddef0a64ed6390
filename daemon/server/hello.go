package server

import (
	"context"
	"encoding/json"

	"pith/daemon/config"
	"pith/daemon/fault"
	"pith/daemon/rpc"
)

// Identity is the answer to hello and to /health.
type Identity struct {
	Name     string `json:"name"`
	Version  string `json:"version"`
	Protocol int    `json:"protocol"`
}

var identity = Identity{"pith", config.Version, rpc.Protocol}

type greeting struct {
	Protocol int    `json:"protocol"`
	Token    string `json:"token"`
}

func (s *server) greetsWithToken(request rpc.Request) bool {
	var params greeting
	return request.Method == "hello" && json.Unmarshal(request.Params, &params) == nil && s.isToken(params.Token)
}

func hello(_ context.Context, _ call, params greeting) (Identity, error) {
	switch {
	case params.Protocol > rpc.Protocol:
		return Identity{}, fault.ProtocolMismatch.New("pith %s is too old for this client: update pith, then run `pith setup`", config.Version)
	case params.Protocol < rpc.Protocol:
		return Identity{}, fault.ProtocolMismatch.New("this client is too old for pith %s: update or reload the extension", config.Version)
	}
	return identity, nil
}

func ping(context.Context, call, nothing) (nothing, error) { return nothing{}, nil }

func stopDaemon(_ context.Context, c call, _ nothing) (nothing, error) {
	c.stop()
	return nothing{}, nil
}
