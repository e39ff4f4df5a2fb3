package analysisview

import (
	"strings"

	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/record"
	"rookery/ui/internal/app/analysis"
	"rookery/ui/internal/text"
	"rookery/ui/internal/widget/controls"
)

var threatStyle = controls.Style{Size: fynetheme.SizeNameCaptionText, Color: fynetheme.ColorNameError, Bold: true}

// describeThreat returns one line of words. Its moves are no buttons, since they cannot be played from the board.
func describeThreat(threat analysis.Threat) (string, controls.Style) {
	switch threat.State {
	case analysis.Seeking:
		return text.Get("analysis.threat-seeking"), controls.Caption
	case analysis.NoThreat:
		return text.Get("analysis.threat-none"), controls.Caption
	case analysis.InCheck:
		return text.Get("analysis.threat-check"), threatStyle
	case analysis.Threatened:
		const enough = 3
		moves := threat.Line.Moves[:min(len(threat.Line.Moves), enough)]
		return text.Format("analysis.threat-line", text.Args{
			"Score": text.Score(threat.Line.Score), "Moves": strings.Join(moveLabels(threat.Game.Start, moves), " "),
		}), threatStyle
	default:
		return "", controls.Caption
	}
}

// ThreatArrows returns the red arrow of the threat, if there is one.
func ThreatArrows(result analysis.Result) []record.Shape {
	if result.Threat.State != analysis.Threatened {
		return nil
	}
	move := result.Threat.Line.Moves[0]
	return []record.Shape{{Color: 'R', From: move.From(), To: move.Landing()}}
}
