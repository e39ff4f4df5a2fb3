package theme

import (
	"image/color"
	"math"
	"testing"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"rookery/core/settings"
)

// contrast is WCAG's ratio, from 1 to 21.
func contrast(a, b color.Color) float64 {
	return (max(luminance(a), luminance(b)) + 0.05) / (min(luminance(a), luminance(b)) + 0.05)
}

func luminance(c color.Color) float64 {
	linear := func(channel uint32) float64 {
		v := float64(channel) / 0xffff
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	r, g, b, _ := c.RGBA()
	return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
}

func TestPalettesTellSquaresAndPiecesApart(t *testing.T) {
	seen := map[BoardColors]bool{}
	for _, palette := range settings.Palettes() {
		colors, least := Board(palette), 2.0
		if palette == settings.HighContrast {
			least = 4.5
		}
		if got := contrast(colors.Light, colors.Dark); got < least {
			t.Errorf("%s: the squares' contrast is %.2f, want %.1f", palette, got, least)
		}
		if got := min(contrast(colors.Dark, color.Black), contrast(colors.Dark, color.White)); got < 2.5 {
			t.Errorf("%s: a piece on a dark square has a contrast of %.2f", palette, got)
		}
		if seen[colors] {
			t.Errorf("%s repeats another palette", palette)
		}
		seen[colors] = true
	}
}

func TestTextIsReadableInLightAndDark(t *testing.T) {
	const least = 4.5 // WCAG's level AA
	for _, variant := range []fyne.ThemeVariant{fynetheme.VariantLight, fynetheme.VariantDark} {
		for _, pair := range [][2]fyne.ThemeColorName{
			{fynetheme.ColorNameForeground, Panel},
			{fynetheme.ColorNameForeground, fynetheme.ColorNameButton},
			{fynetheme.ColorNameError, Panel},
			{Muted, Panel},
			{Muted, fynetheme.ColorNameBackground},
			{AccentText, Panel},
			{OnChart, Won},
			{OnChart, Drawn},
			{OnChart, Lost},
		} {
			if got := contrast(New().Color(pair[0], variant), New().Color(pair[1], variant)); got < least {
				t.Errorf("variant %d: %s on %s has a contrast of %.2f", variant, pair[0], pair[1], got)
			}
		}
	}
}

func TestAnUntickedBoxStandsOutMoreThanADisabledOne(t *testing.T) {
	const least = 3 // WCAG's, for controls
	for _, variant := range []fyne.ThemeVariant{fynetheme.VariantLight, fynetheme.VariantDark} {
		on := func(name fyne.ThemeColorName) float64 {
			return contrast(New().Color(name, variant), New().Color(Panel, variant))
		}
		if got := on(fynetheme.ColorNameInputBorder); got < least || got <= on(fynetheme.ColorNameDisabled) {
			t.Errorf("variant %d: its contrast is %.2f", variant, got)
		}
	}
}

func TestAMenuStandsOutFromThePanel(t *testing.T) {
	for _, variant := range []fyne.ThemeVariant{fynetheme.VariantLight, fynetheme.VariantDark} {
		if got := contrast(New().Color(fynetheme.ColorNameMenuBackground, variant), New().Color(Panel, variant)); got < 1.1 {
			t.Errorf("variant %d: its contrast is %.2f", variant, got)
		}
	}
}
