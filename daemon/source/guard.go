package source

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"syscall"
	"time"

	"pith/daemon/fault"
)

const (
	connectTimeout = 15 * time.Second
	replyTimeout   = 60 * time.Second
)

var (
	anyAddress    = newTransport(http.ProxyFromEnvironment, nil)
	publicAddress = newTransport(nil, func(_, address string, _ syscall.RawConn) error {
		// This sees the address after it was resolved, so a name cannot change its answer in between.
		target, err := netip.ParseAddrPort(address)
		if err != nil {
			return err
		}
		return checkPublic(target.Addr())
	})
)

func newTransport(proxy func(*http.Request) (*url.URL, error), control func(string, string, syscall.RawConn) error) *http.Transport {
	return &http.Transport{
		Proxy:                 proxy,
		DialContext:           (&net.Dialer{Timeout: connectTimeout, Control: control}).DialContext,
		ForceAttemptHTTP2:     true,
		TLSHandshakeTimeout:   connectTimeout,
		ResponseHeaderTimeout: replyTimeout,
		IdleConnTimeout:       time.Minute,
	}
}

// guard keeps every request, redirects included, to public addresses and the hosts that the user named.
type guard struct {
	// trusted holds hosts with their ports, as in url.URL.Host.
	trusted []string
}

func (g guard) RoundTrip(request *http.Request) (*http.Response, error) {
	if slices.Contains(g.trusted, request.URL.Host) {
		return anyAddress.RoundTrip(request)
	}
	proxy, err := http.ProxyFromEnvironment(request)
	if err != nil {
		return nil, err
	}
	if proxy == nil {
		return publicAddress.RoundTrip(request)
	}
	// A proxy makes the connection itself, so all that can be checked is what the name means here.
	addresses, err := net.DefaultResolver.LookupNetIP(request.Context(), "ip", request.URL.Hostname())
	if err != nil {
		return nil, err
	}
	for _, address := range addresses {
		if err := checkPublic(address); err != nil {
			return nil, err
		}
	}
	return anyAddress.RoundTrip(request)
}

var (
	nat64 = netip.MustParsePrefix("64:ff9b::/96")
	// reserved holds the ranges that netip takes for global although they do not lead to the internet.
	// 198.18.0.0/15 is not among them: tunnelling proxies hand it out for every public name.
	reserved = []netip.Prefix{
		netip.MustParsePrefix("0.0.0.0/8"),
		netip.MustParsePrefix("100.64.0.0/10"), // carriers' NAT, and mesh VPNs
		netip.MustParsePrefix("192.0.0.0/24"),
		netip.MustParsePrefix("240.0.0.0/4"),
		netip.MustParsePrefix("::/96"),
		netip.MustParsePrefix("64:ff9b:1::/48"),
		netip.MustParsePrefix("2002::/16"),
		netip.MustParsePrefix("fec0::/10"),
	}
)

func checkPublic(address netip.Addr) error {
	address = address.WithZone("").Unmap()
	if nat64.Contains(address) {
		address = netip.AddrFrom4([4]byte(address.AsSlice()[12:]))
	}
	isReserved := slices.ContainsFunc(reserved, func(p netip.Prefix) bool { return p.Contains(address) })
	if !address.IsGlobalUnicast() || address.IsPrivate() || isReserved {
		return fault.BadSource.New("the link leads to a private address, which pith fetches only when you give it to `pith add` yourself")
	}
	return nil
}
