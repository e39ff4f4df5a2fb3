package remote

import (
	"crypto/rand"
	"fmt"
	"math/big"
	"net"
	"net/netip"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"rookery/core/store"
)

// Code is six digits, which can be read aloud in any language. With MostWrongCodes tries, one guesser in 200,000 gets in.
type Code string

// MostWrongCodes is how many wrong codes lock an invitation.
const MostWrongCodes = 5

// mostAddresses bounds how many computers one invitation can make this one call.
const mostAddresses = 8

var (
	codeForm       = regexp.MustCompile(`^\d{6}$`)
	codeSeparators = regexp.MustCompile(`[\s\p{Cf}\p{Pd}.]`)
	hostNameForm   = regexp.MustCompile(`^[A-Za-z0-9_][A-Za-z0-9_.-]*$`)
	// An invitation may be pasted with the words, quotes or full stop around it.
	invitationForm = regexp.MustCompile(`([\w\[][\w.:%,\[\]-]*:\d+)/(\d{3}[ -]\d{3}\b|\w+)`)
)

func newCode() Code {
	number, _ := rand.Int(rand.Reader, big.NewInt(1_000_000)) // The system's source never fails.
	return Code(fmt.Sprintf("%06d", number))
}

// ParseCode reads a code as people type it, with a space or a dash, or in full-width digits.
func ParseCode(text string) (Code, error) {
	digits := codeSeparators.ReplaceAllString(norm.NFKC.String(text), "")
	if !codeForm.MatchString(digits) {
		return "", &CodeError{Text: strings.TrimSpace(text)}
	}
	return Code(digits), nil
}

// Grouped returns the code in two groups, for reading.
func (c Code) Grouped() string { return string(c[:len(c)/2] + " " + c[len(c)/2:]) }

// Invitation is where a room is, and its code.
type Invitation struct {
	Addresses []string
	Code      Code
	// Share, if it is known, keeps the code from being shown to another room.
	Share store.ShareID
}

// String returns one word that ends with the code, as in 192.168.1.20:7465/482913.
func (i Invitation) String() string { return strings.Join(i.Addresses, ",") + "/" + string(i.Code) }

// ParseInvitation is the reverse of String.
func ParseInvitation(text string) (Invitation, error) {
	parts := invitationForm.FindStringSubmatch(norm.NFKC.String(text))
	if parts == nil {
		return Invitation{}, &InvitationError{Text: strings.TrimSpace(text)}
	}
	addresses := strings.Split(parts[1], ",")
	for _, address := range addresses {
		if host, port, err := splitAddress(address); err != nil || host == "" || port == 0 || len(addresses) > mostAddresses {
			return Invitation{}, &InvitationError{Text: strings.TrimSpace(text)}
		}
	}
	code, err := ParseCode(parts[2])
	if err != nil {
		return Invitation{}, err
	}
	return Invitation{Addresses: addresses, Code: code}, nil
}

// IsInvitation tells an invitation from whatever else may be pasted, such as a game or a link that happens to hold one.
func IsInvitation(text string) bool {
	const longest = 400
	if len(text) > longest || strings.Contains(text, "://") {
		return false
	}
	_, err := ParseInvitation(text)
	return err == nil
}

// CheckAddress returns an *AddressError unless a text has the form ADDRESS:PORT. An empty address is every one of this computer's.
func CheckAddress(address string) error {
	_, _, err := splitAddress(address)
	return err
}

func splitAddress(address string) (string, uint16, error) {
	host, digits, badForm := net.SplitHostPort(address)
	port, badPort := strconv.ParseUint(digits, 10, 16)
	if _, notIP := netip.ParseAddr(host); badForm != nil || badPort != nil || notIP != nil && host != "" && !hostNameForm.MatchString(host) {
		return "", 0, &AddressError{Text: address}
	}
	return host, uint16(port), nil
}

func isLoopback(address string) bool {
	host, _, _ := splitAddress(address) // What is no address is no loopback address.
	ip, err := netip.ParseAddr(host)
	return err == nil && ip.IsLoopback() || strings.EqualFold(host, "localhost")
}
