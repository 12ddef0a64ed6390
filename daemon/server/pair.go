package server

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"fmt"
	"math/big"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/width"

	"pith/daemon/fault"
)

const (
	// CodeLifetime is how long a pairing code works.
	CodeLifetime = 5 * time.Minute
	codeTries    = 5
)

// PairingCode is what `pith pair` shows and the extension sends.
type PairingCode struct {
	Code string `json:"code"`
}

// pairing holds the one code that is open.
type pairing struct {
	mutex   sync.Mutex
	digits  string
	expires time.Time
	tries   int
}

func (p *pairing) start() (string, error) {
	number, err := rand.Int(rand.Reader, big.NewInt(1e8))
	if err != nil {
		return "", err
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.digits, p.expires, p.tries = fmt.Sprintf("%08d", number), time.Now().Add(CodeLifetime), codeTries
	return p.digits[:4] + "-" + p.digits[4:], nil
}

func (p *pairing) redeem(code string) bool {
	digits := strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, width.Narrow.String(code))
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.tries == 0 || time.Now().After(p.expires) {
		return false
	}
	p.tries--
	if subtle.ConstantTimeCompare([]byte(digits), []byte(p.digits)) != 1 {
		return false
	}
	p.tries = 0
	return true
}

func startPairing(_ context.Context, c call, _ nothing) (PairingCode, error) {
	code, err := c.pairing.start()
	return PairingCode{code}, err
}

func pair(_ context.Context, c call, params PairingCode) (map[string]string, error) {
	if !c.pairing.redeem(params.Code) {
		return nil, fault.BadCode.New("the code is wrong or no longer valid; `pith pair` gives a new one")
	}
	return map[string]string{"token": c.token}, nil
}
