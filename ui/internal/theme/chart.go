package theme

import "fyne.io/fyne/v2"

// The colours of charts. Labels on Won, Drawn and Lost are in OnChart.
const (
	Won        fyne.ThemeColorName = "won"
	Drawn      fyne.ThemeColorName = "drawn"
	Lost       fyne.ThemeColorName = "lost"
	OnChart    fyne.ThemeColorName = "on-chart"
	ChartTrack fyne.ThemeColorName = "chart-track"
)

// InsightsIcon is a rising line on two axes.
var InsightsIcon = icon("insights", "M3 3h2v16h16v2H3ZM6.5 14.5 11 9l3 3 5.5-7L21 6.3 14.1 15l-3-3L8 15.8Z")
