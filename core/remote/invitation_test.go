package remote

import (
	"testing"
)

func TestAnInvitationIsReadAsPeoplePasteIt(t *testing.T) {
	for pasted, want := range map[string]string{
		"192.168.1.20:7465/012345":                   "192.168.1.20:7465/012345",
		"\uFEFFInvitation: 10.0.0.2:7465/012345\r\n": "10.0.0.2:7465/012345",
		"Come and play: “ann.example:80/999999”.":    "ann.example:80/999999",
		"(10.0.0.2:7465,[fe80::1%eth0]:7465/123456)": "10.0.0.2:7465,[fe80::1%eth0]:7465/123456",
		"초대장은 10.0.0.2：7465／１２３４５６입니다":               "10.0.0.2:7465/123456",
		"10.0.0.2:7465/123 456":                      "10.0.0.2:7465/123456",
	} {
		if got, err := ParseInvitation(pasted); err != nil || got.String() != want || !IsInvitation(pasted) {
			t.Errorf("%q gives %v, %v", pasted, got, err)
		}
	}
	for _, pasted := range []string{"", "123456", "10.0.0.2/123456", ":7465/123456", "a:0/123456", "a:70000/123456", "a:1,a:2,a:3,a:4,a:5,a:6,a:7,a:8,a:9/123456"} {
		_, err := ParseInvitation(pasted)
		wantError[*InvitationError](t, err)
	}
	for _, pasted := range []string{"a:1/12345", "a:1/1234567", "a:1/12345x"} {
		_, err := ParseInvitation(pasted)
		wantError[*CodeError](t, err)
	}
	if IsInvitation("http://127.0.0.1:8080/123456") {
		t.Error("a link is taken for an invitation")
	}
}

func TestACodeIsReadAsPeopleTypeIt(t *testing.T) {
	for _, typed := range []string{"012345", " 012 345 ", "012-345", "01 23 45.", "０１２３４５", "012\u00a0345\u200b"} {
		if code, err := ParseCode(typed); code != "012345" {
			t.Errorf("%q gives %q, %v", typed, code, err)
		}
	}
}

func FuzzParseInvitation(f *testing.F) {
	f.Add("Invitation: 10.0.0.2:7465,[::1]:1/123456")
	f.Fuzz(func(t *testing.T, text string) {
		invitation, err := ParseInvitation(text)
		if err != nil {
			return
		}
		if again, err := ParseInvitation(invitation.String()); err != nil || again.String() != invitation.String() {
			t.Errorf("%q reads back as %q, %v", invitation, again, err)
		}
	})
}
