package nearby

import (
	"net"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hashicorp/mdns"
	"github.com/miekg/dns"

	"rookery/core/board"
	"rookery/core/clock"
	"rookery/core/remote/internal/wire"
)

var sample = Listing{
	Share: "AAAAAAAAAAAAAAAAAAAAAAAAAA", Version: 1, Number: 12, Name: strings.Repeat("🙂", 40), Rules: board.Chess960,
	Allowance: clock.Allowance{Base: 90 * time.Second, Increment: time.Second}, Open: true,
}

func TestAListingFitsATextRecordAndReadsBack(t *testing.T) {
	fields := sample.fields()
	if got, ok := parseListing(fields); !ok || got != sample || slices.ContainsFunc(fields, func(field string) bool { return len(field) > 255 }) {
		t.Errorf("%q reads back as %+v", fields, got)
	}
}

func answerFor(t testing.TB, name, ip string) []byte {
	t.Helper()
	zone, err := mdns.NewMDNSService("room", name, "", "room.local.", 7465, []net.IP{net.ParseIP(ip)}, sample.fields())
	if err != nil {
		t.Fatal(err)
	}
	packet, err := (&dns.Msg{Answer: zone.Records(dns.Question{Name: name + ".local.", Qtype: dns.TypePTR})}).Pack()
	if err != nil {
		t.Fatal(err)
	}
	return packet
}

func TestAnswersAreGatheredByRoomAndNeverLeadToThisComputer(t *testing.T) {
	var rooms []Room
	for _, answer := range [][2]string{{service, "10.0.1.2"}, {service, "10.0.0.2"}, {service, "10.0.0.2"}, {service, "127.0.0.1"}, {service, "0.0.0.0"}, {"_ipp._tcp", "10.0.0.9"}} {
		rooms = withAnswer(rooms, answerFor(t, answer[0], answer[1]), netip.MustParseAddr("10.0.0.2"))
	}
	if len(rooms) != 1 || rooms[0].Listing != sample || !slices.Equal(rooms[0].Addresses, []string{"10.0.0.2:7465", "10.0.1.2:7465"}) {
		t.Errorf("the rooms are %+v", rooms)
	}
}

func FuzzParseAnswer(f *testing.F) {
	f.Add(answerFor(f, service, "10.0.0.2"))
	f.Fuzz(func(t *testing.T, packet []byte) {
		listing, address, found := parseAnswer(packet)
		if found && (listing.Name != wire.CleanName(listing.Name) || !slices.Contains(board.AllRules(), listing.Rules) || address.Addr().IsLoopback()) {
			t.Errorf("%q gives %+v at %v", packet, listing, address)
		}
	})
}
