// Package nearby announces and finds rooms on the local network, by mDNS over IPv4.
// Nothing that it learns is trusted: the code decides who is let in.
package nearby

import (
	"cmp"
	"encoding/base64"
	"log"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/remote/internal/wire"
	"rookery/core/store"
)

const service = "_rookery._tcp"

// Listing is what anyone nearby can see of a room.
type Listing struct {
	Share store.ShareID
	// Version is the protocol's.
	Version int
	Number  store.Number
	Name    string
	Rules   board.Rules
	// Allowance is White's, or zero without a clock.
	Allowance clock.Allowance
	// Open is set while the room waits for its second player.
	Open bool
}

// fields encodes the name, because the DNS library escapes what is not ASCII.
func (l Listing) fields() []string {
	fields := []string{
		"v=" + strconv.Itoa(l.Version), "id=" + string(l.Share), "room=" + l.Number.String(), "rules=" + l.Rules.String(),
		"open=" + strconv.FormatBool(l.Open), "name=" + base64.RawURLEncoding.EncodeToString([]byte(wire.CleanName(l.Name))),
	}
	if l.Allowance.Base > 0 {
		fields = append(fields, "clock="+l.Allowance.String())
	}
	return fields
}

// parseListing needs only the ID, so that a room of another version is still seen.
func parseListing(fields []string) (Listing, bool) {
	values := map[string]string{}
	for _, field := range fields {
		key, value, _ := strings.Cut(field, "=")
		values[key] = value
	}
	// What cannot be read stays zero.
	l := Listing{Share: store.ShareID(values["id"]), Open: values["open"] == "true"}
	l.Version, _ = strconv.Atoi(values["v"])
	l.Number, _ = store.ParseNumber(values["room"])
	l.Rules, _ = board.ParseRules(values["rules"])
	l.Allowance, _ = clock.ParseAllowance(values["clock"])
	name, _ := base64.RawURLEncoding.DecodeString(values["name"])
	l.Name = wire.CleanName(string(name))
	return l, wire.IsToken(string(l.Share))
}

// Address is one of this computer's IPv4 addresses.
type Address struct {
	IP netip.Addr
	// index is that of its interface, or zero if that cannot multicast, as a VPN's often cannot.
	index int
}

// Addresses lists those at which another computer might reach this one, the likeliest first.
func Addresses() (all []Address) {
	interfaces, err := net.Interfaces()
	if err != nil {
		log.Printf("listing the network interfaces: %v", err)
	}
	for _, each := range interfaces {
		if each.Flags&(net.FlagUp|net.FlagRunning|net.FlagLoopback) != net.FlagUp|net.FlagRunning {
			continue
		}
		if each.Flags&net.FlagMulticast == 0 {
			all = append(all, addressesOf(each, 0)...)
		} else {
			all = append(all, addressesOf(each, each.Index)...)
		}
	}
	slices.SortStableFunc(all, func(a, b Address) int { return cmp.Compare(a.rank(), b.rank()) })
	return all
}

func addressesOf(device net.Interface, index int) (all []Address) {
	assigned, _ := device.Addrs() // An interface that has just gone has none.
	for _, address := range assigned {
		if prefix, err := netip.ParsePrefix(address.String()); err == nil && prefix.Addr().Is4() {
			all = append(all, Address{prefix.Addr(), index})
		}
	}
	return all
}

// rank puts a home's or a school's network before the ranges that containers and virtual machines favour.
func (a Address) rank() int {
	switch first := a.IP.As4()[0]; {
	case a.IP.IsLinkLocalUnicast():
		return 4
	case a.IP.IsPrivate() && first == 172:
		return 3
	case a.index == 0:
		return 2
	case a.IP.IsPrivate() && first == 192:
		return 0
	default:
		return 1
	}
}

func (a Address) device() (*net.Interface, bool) {
	device, err := net.InterfaceByIndex(a.index)
	return device, err == nil
}
