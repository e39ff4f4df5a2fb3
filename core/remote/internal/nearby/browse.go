package nearby

import (
	"cmp"
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/miekg/dns"
	"golang.org/x/net/ipv4"
)

const (
	// answerTime is how long one query waits for answers.
	answerTime = 700 * time.Millisecond
	// These bound what a noisy or hostile network can make of the list.
	mostAnswers, mostAddresses = 256, 8
)

var group = netip.MustParseAddrPort("224.0.0.251:5353")

// Room is a room that answered, and where it says that it is.
type Room struct {
	Listing
	Addresses []string
}

// Browse asks each network once which rooms it has. A network that cannot be asked has none.
func Browse(ctx context.Context) (rooms []Room) {
	ctx, cancel := context.WithTimeout(ctx, answerTime)
	defer cancel()
	var mu sync.Mutex
	var queries sync.WaitGroup
	for _, address := range Addresses() {
		queries.Go(func() {
			_ = query(ctx, address, func(packet []byte, from netip.Addr) {
				mu.Lock()
				defer mu.Unlock()
				rooms = withAnswer(rooms, packet, from)
			})
		})
	}
	queries.Wait()
	slices.SortFunc(rooms, func(a, b Room) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Share, b.Share)) })
	return rooms
}

// query is the one-shot query of RFC 6762, section 5.1. The mdns package's own fails on a
// network without a gateway, such as one cable between two laptops, and listens on port 5353.
func query(ctx context.Context, from Address, answered func(packet []byte, from netip.Addr)) error {
	device, multicasts := from.device()
	if !multicasts {
		return nil
	}
	socket, err := net.ListenUDP("udp4", &net.UDPAddr{IP: from.IP.AsSlice()})
	if err != nil {
		return err
	}
	defer func() { _ = socket.Close() }() // Nothing waits to be sent.
	defer context.AfterFunc(ctx, func() { _ = socket.SetReadDeadline(time.Now()) })()
	question, err := (&dns.Msg{Question: []dns.Question{{Name: service + ".local.", Qtype: dns.TypePTR, Qclass: dns.ClassINET}}}).Pack()
	if err := errors.Join(err, ipv4.NewPacketConn(socket).SetMulticastInterface(device)); err != nil {
		return err
	}
	if _, err := socket.WriteToUDPAddrPort(question, group); err != nil {
		return err
	}
	packet := make([]byte, dns.DefaultMsgSize)
	for range mostAnswers {
		length, sender, err := socket.ReadFromUDPAddrPort(packet)
		if err != nil {
			return err
		}
		answered(packet[:length], sender.Addr().Unmap())
	}
	return nil
}

// withAnswer puts the address that an answer came from before the others of its room, since that one is known to work.
func withAnswer(rooms []Room, packet []byte, from netip.Addr) []Room {
	listing, place, found := parseAnswer(packet)
	address := place.String()
	at := slices.IndexFunc(rooms, func(r Room) bool { return r.Share == listing.Share })
	switch {
	case !found:
	case at < 0:
		return append(rooms, Room{listing, []string{address}})
	case len(rooms[at].Addresses) == mostAddresses || slices.Contains(rooms[at].Addresses, address):
	case place.Addr() == from:
		rooms[at].Addresses = slices.Insert(rooms[at].Addresses, 0, address)
	default:
		rooms[at].Addresses = append(rooms[at].Addresses, address)
	}
	return rooms
}

func parseAnswer(packet []byte) (listing Listing, address netip.AddrPort, found bool) {
	var answer dns.Msg
	if answer.Unpack(packet) != nil {
		return listing, address, false
	}
	var ip netip.Addr
	var port uint16
	for _, record := range slices.Concat(answer.Answer, answer.Extra) {
		switch record := record.(type) {
		case *dns.A:
			ip, _ = netip.AddrFromSlice(record.A.To4())
		case *dns.SRV:
			port = record.Port
		case *dns.TXT:
			listing, found = parseListing(record.Txt)
			found = found && strings.HasSuffix(record.Hdr.Name, service+".local.")
		}
	}
	return listing, netip.AddrPortFrom(ip, port), found && port != 0 && (ip.IsGlobalUnicast() || ip.IsLinkLocalUnicast())
}
