// Package launch keeps one daemon running for a home: it finds, starts, calls and stops it.
package launch

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"pith/daemon/config"
	"pith/daemon/fault"
	"pith/models"
	"pith/vault-sync/atomicfile"
)

const (
	poll = 5 * time.Millisecond
	// patience covers a start that has to migrate a large library, and a stop that has to end its work.
	patience = time.Minute
)

// ErrRunning says that another daemon has the home.
var ErrRunning = errors.New("a daemon is running already; `pith stop` ends it")

// Daemon is a running daemon.
type Daemon struct {
	Port int `json:"port"`
	PID  int `json:"pid"`

	token string
}

func lockFile(s *config.Settings) string    { return filepath.Join(s.Locks(), "daemon") }
func addressFile(s *config.Settings) string { return filepath.Join(s.Home, "daemon.json") }

// LogFile is where a daemon that was started in the background writes.
func LogFile(s *config.Settings) string { return filepath.Join(s.Home, "daemon.log") }

// Claim makes this process the daemon of the home until it calls release or dies.
func Claim(ctx context.Context, s *config.Settings) (release func(), err error) {
	if err := os.MkdirAll(s.Locks(), 0o700); err != nil {
		return nil, err
	}
	// Find holds the lock for an instant, so one failed try proves nothing.
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	lock := flock.New(lockFile(s))
	if _, err := lock.TryLockContext(ctx, poll); errors.Is(err, context.DeadlineExceeded) {
		return nil, ErrRunning
	} else if err != nil {
		return nil, err
	}
	os.Remove(addressFile(s))
	return func() {
		os.Remove(addressFile(s))
		lock.Close()
	}, nil
}

// Announce tells others where this process, which has claimed the home, listens.
func Announce(s *config.Settings, port int) error {
	data, err := json.Marshal(Daemon{Port: port, PID: os.Getpid()})
	if err != nil {
		return err
	}
	return atomicfile.Write(addressFile(s), data, 0o600)
}

// claimed says whether a daemon lives. An address left by a dead one is removed, since anyone may have
// its port by now, and would be sent the token.
func claimed(s *config.Settings) (bool, error) {
	lock := flock.New(lockFile(s))
	defer lock.Close()
	free, err := lock.TryRLock()
	if free {
		os.Remove(addressFile(s))
	}
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	return err == nil && !free, err
}

// Find returns the daemon, or nil if none is listening.
func Find(s *config.Settings) (*Daemon, error) {
	if lives, err := claimed(s); !lives {
		return nil, err
	}
	data, err := os.ReadFile(addressFile(s))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var daemon Daemon
	if err == nil {
		err = json.Unmarshal(data, &daemon)
	}
	if err == nil {
		daemon.token, err = s.Token()
	}
	return &daemon, err
}

// Ensure returns the daemon, after starting it in the background if need be.
func Ensure(ctx context.Context, s *config.Settings) (*Daemon, error) {
	if daemon, err := Find(s); daemon != nil || err != nil {
		return daemon, err
	}
	exited, err := spawn(s)
	if err != nil {
		return nil, fault.DaemonUnavailable.New("cannot start pith's daemon: %w", err)
	}
	var daemon *Daemon
	err = waitFor(ctx, func() (bool, error) {
		hasExited := len(exited) > 0
		if daemon, err = Find(s); daemon != nil || err != nil || !hasExited {
			return daemon != nil, err
		}
		// Ours may have lost to another, started at the same moment, that is not listening yet.
		if lives, err := claimed(s); lives || err != nil {
			return false, err
		}
		return false, errors.New(lastLine(LogFile(s)))
	})
	if err != nil {
		return nil, fault.DaemonUnavailable.New("pith's daemon did not start: %w", err)
	}
	return daemon, nil
}

func spawn(s *config.Settings) (exited <-chan error, err error) {
	binary, err := os.Executable()
	if err != nil {
		return nil, err
	}
	log, err := openLog(s)
	if err != nil {
		return nil, err
	}
	defer log.Close()
	cmd := exec.Command(binary, "serve")
	cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = s.Home, log, log, detached()
	cmd.Env = append(os.Environ(), "PITH_HOME="+s.Home, "PITH_DEVICE="+string(models.Chosen))
	if os.Getenv("PITH_VAULT") != "" {
		cmd.Env = append(cmd.Env, "PITH_VAULT="+s.Vault) // It may have been relative.
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	done := make(chan error, 1)
	go func() { done <- cmd.Wait() }()
	return done, nil
}

// Stop ends the daemon and waits until it is gone. It reports whether there was one.
func Stop(ctx context.Context, s *config.Settings) (bool, error) {
	daemon, err := Find(s)
	if daemon == nil || err != nil {
		return false, err
	}
	if err := daemon.Call(ctx, "daemon.stop", struct{}{}, &struct{}{}); err != nil {
		return true, fmt.Errorf("the daemon, process %d, does not answer: %w", daemon.PID, err)
	}
	return true, waitFor(ctx, func() (bool, error) {
		// A browser may start the next one at once.
		if next, _ := Find(s); next != nil && next.PID != daemon.PID {
			return true, nil
		}
		lives, err := claimed(s)
		return !lives, err
	})
}

func waitFor(ctx context.Context, isDone func() (bool, error)) error {
	ctx, cancel := context.WithTimeoutCause(ctx, patience, fmt.Errorf("gave up waiting after %s", patience))
	defer cancel()
	for {
		if done, err := isDone(); done || err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-time.After(poll):
		}
	}
}
