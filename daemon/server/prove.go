package server

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
)

type challenge struct {
	Nonce string `json:"nonce"`
}

// prove shows a client that the daemon holds the token, before the client sends it. The proof names
// the port, so that whoever took the usual one cannot pass the question on to the daemon on another.
func prove(_ context.Context, c call, params challenge) (map[string]string, error) {
	mac := hmac.New(sha256.New, []byte(c.token))
	fmt.Fprintf(mac, "%d:%s", c.port, params.Nonce)
	return map[string]string{"proof": hex.EncodeToString(mac.Sum(nil))}, nil
}
