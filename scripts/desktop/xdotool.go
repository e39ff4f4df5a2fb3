package desktop

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
)

func (d *Desktop) xdotool(args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	var complaint strings.Builder
	cmd := exec.CommandContext(ctx, "xdotool", args...)
	// Text beyond ASCII can only be typed in a UTF-8 locale.
	cmd.Env = append(d.environment(), "LC_ALL=C.UTF-8")
	cmd.Stderr = &complaint
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("xdotool %s: %w: %s", strings.Join(args, " "), err, complaint.String())
	}
	return strings.TrimSuffix(string(output), "\n"), nil
}
