package nativehost

import (
	"fmt"
	"path/filepath"
	"strings"

	"golang.org/x/sys/windows/registry"

	"pith/daemon/config"
)

const scriptName = "native-host.bat"

// Browsers lists the registry keys that browsers read. One that is not installed does no harm.
func Browsers(settings *config.Settings) []Browser {
	manifest := filepath.Join(settings.Home, Name+".json")
	browser := func(name, vendor string) Browser {
		return Browser{name, manifest, func() error { return setKey(vendor, manifest) }}
	}
	return []Browser{browser("Chrome and Brave", `Google\Chrome`), browser("Chromium", `Chromium`), browser("Edge", `Microsoft\Edge`)}
}

func script(binary, home string) []byte {
	literal := strings.NewReplacer("%", "%%").Replace
	return fmt.Appendf(nil, "@echo off\r\nchcp 65001 >nul\r\nset \"PITH_HOME=%s\"\r\n\"%s\" native-host\r\n", literal(home), literal(binary))
}

func setKey(vendor, manifest string) error {
	key, _, err := registry.CreateKey(registry.CURRENT_USER, `Software\`+vendor+`\NativeMessagingHosts\`+Name, registry.SET_VALUE)
	if err != nil {
		return err
	}
	defer key.Close()
	return key.SetStringValue("", manifest)
}
