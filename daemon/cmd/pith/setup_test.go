package main

import (
	"os"
	"path/filepath"
	"testing"

	nativehost "pith/native-host"
)

func TestUndoingSetupDisconnectsOnlyThisPith(t *testing.T) {
	u := newUser(t)
	isConnected := func() bool {
		_, err := os.Stat(filepath.Join(u.home, "browser", "NativeMessagingHosts", nativehost.Name+".json"))
		return err == nil
	}
	u.registerHost()
	u.write("pith/native-host.sh", []byte("#!/bin/sh\nexec /another/pith native-host\n"))
	if u.run("setup", "--undo", "--browser-dir", "browser"); !isConnected() {
		t.Error("another pith was disconnected")
	}
	u.registerHost()
	if u.run("setup", "--undo", "--browser-dir", "browser"); isConnected() {
		t.Error("the manifest is left behind")
	}
}
