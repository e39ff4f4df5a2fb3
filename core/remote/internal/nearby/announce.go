package nearby

import (
	"context"
	"fmt"
	"io"
	"log"
	"net"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/hashicorp/mdns"
)

// networkCheck is how soon a laptop that has moved to another network is announced there.
const networkCheck = 3 * time.Second

// quiet keeps other programs' packets, which the library complains of, out of the log.
var quiet = log.New(io.Discard, "", 0)

// Announce answers for a room until the context ends, on each network that its listener serves.
func Announce(ctx context.Context, listener netip.AddrPort, listing Listing) {
	var announced []Address
	var servers []*mdns.Server
	shutDown := func() {
		for _, server := range servers {
			_ = server.Shutdown() // It cannot fail.
		}
		servers = nil
	}
	defer shutDown()
	for ctx.Err() == nil {
		now := slices.DeleteFunc(Addresses(), func(a Address) bool { return !listener.Addr().IsUnspecified() && a.IP != listener.Addr() })
		if !slices.Equal(now, announced) {
			shutDown()
			announced, servers = now, serve(now, listener.Port(), listing)
		}
		select {
		case <-ctx.Done():
		case <-time.After(networkCheck):
		}
	}
}

// serve gives each address a name of its own, which is not the computer's.
func serve(addresses []Address, port uint16, listing Listing) (servers []*mdns.Server) {
	for i, address := range addresses {
		device, multicasts := address.device()
		if !multicasts {
			continue
		}
		name := fmt.Sprintf("%s-%d", strings.ToLower(string(listing.Share)), i)
		zone, err := mdns.NewMDNSService(name, service, "", name+".local.", int(port), []net.IP{address.IP.AsSlice()}, listing.fields())
		var server *mdns.Server
		if err == nil {
			server, err = mdns.NewServer(&mdns.Config{Zone: zone, Iface: device, Logger: quiet})
		}
		if err != nil {
			log.Printf("announcing the room on %s: %v", device.Name, err) // The invitation still works.
			continue
		}
		servers = append(servers, server)
	}
	return servers
}
