// Package theme holds Rookery's colours, sizes, fonts and icons.
package theme

import (
	"image/color"

	"rookery/core/settings"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
)

// Colours beyond Fyne's own.
const (
	Panel      fyne.ThemeColorName = "panel"
	Muted      fyne.ThemeColorName = "muted"
	AccentText fyne.ThemeColorName = "accent-text"
	AccentTint fyne.ThemeColorName = "accent-tint"
	ErrorTint  fyne.ThemeColorName = "error-tint"
	Tray       fyne.ThemeColorName = "tray"
	OnTray     fyne.ThemeColorName = "on-tray"
)

// Spacing, in Fyne's units.
const (
	Gap    float32 = 6
	Margin float32 = 12
	Radius float32 = 8
)

type variants struct{ light, dark color.NRGBA }

func rgb(hex uint32) color.NRGBA { return rgba(hex, 0xff) }

func rgba(hex uint32, alpha uint8) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: alpha}
}

var colors = map[fyne.ThemeColorName]variants{
	Panel:      {rgb(0xffffff), rgb(0x272623)},
	Muted:      {rgb(0x68635b), rgb(0xa8a399)},
	AccentText: {rgb(0x2c6647), rgb(0x86cba3)},
	AccentTint: {rgba(0x3d7a5a, 0x24), rgba(0x5fb585, 0x2e)},
	ErrorTint:  {rgba(0xc2402f, 0x1c), rgba(0xe0604d, 0x2e)},
	OnTray:     {rgb(0x4a463f), rgb(0x33302b)},
	Tray:       {rgb(0xdfdbd2), rgb(0xaaa59a)},

	Won:        {rgb(0x8cc7a3), rgb(0x6fb58c)},
	Drawn:      {rgb(0xd9d5cc), rgb(0xa8a399)},
	Lost:       {rgb(0xe9a196), rgb(0xd9897d)},
	OnChart:    {rgb(0x24221f), rgb(0x191816)},
	ChartTrack: {rgb(0xefede8), rgb(0x3c3a36)},

	fynetheme.ColorNameBackground:          {rgb(0xefede8), rgb(0x191816)},
	fynetheme.ColorNameForeground:          {rgb(0x24221f), rgb(0xebe8e2)},
	fynetheme.ColorNamePrimary:             {rgb(0x3d7a5a), rgb(0x3c805c)},
	fynetheme.ColorNameForegroundOnPrimary: {rgb(0xffffff), rgb(0xffffff)},
	fynetheme.ColorNameHyperlink:           {rgb(0x2c6647), rgb(0x86cba3)},
	fynetheme.ColorNameFocus:               {rgba(0x000000, 0x30), rgba(0xffffff, 0x38)},
	fynetheme.ColorNameSelection:           {rgba(0x3d7a5a, 0x40), rgba(0x5fb585, 0x48)},
	fynetheme.ColorNameError:               {rgb(0xb5382a), rgb(0xf0806f)},
	fynetheme.ColorNameForegroundOnError:   {rgb(0xffffff), rgb(0x191816)},
	fynetheme.ColorNameButton:              {rgb(0xe6e3dc), rgb(0x3c3a36)},
	fynetheme.ColorNameDisabledButton:      {rgb(0xf4f2ee), rgb(0x2e2d2a)},
	fynetheme.ColorNameDisabled:            {rgb(0xaaa59b), rgb(0x6e6a63)},
	fynetheme.ColorNameHover:               {rgba(0x000000, 0x10), rgba(0xffffff, 0x14)},
	fynetheme.ColorNameInputBackground:     {rgb(0xf6f4f0), rgb(0x1e1d1b)},
	fynetheme.ColorNameInputBorder:         {rgb(0x8f8a80), rgb(0x8f8a80)}, // also all there is of an unticked box
	fynetheme.ColorNamePlaceHolder:         {rgb(0x777269), rgb(0x969188)},
	fynetheme.ColorNameSeparator:           {rgb(0xe4e1da), rgb(0x47443f)},
	fynetheme.ColorNameMenuBackground:      {rgb(0xf3f1ec), rgb(0x363430)}, // all that tells a menu from the panel under it
	fynetheme.ColorNameOverlayBackground:   {rgb(0xffffff), rgb(0x272623)},
	fynetheme.ColorNameScrollBarBackground: {},
	fynetheme.ColorNameScrollBar:           {rgba(0x000000, 0x48), rgba(0xffffff, 0x48)},
	fynetheme.ColorNameShadow:              {rgba(0x000000, 0x1c), rgba(0x000000, 0x50)},
}

// CodeSize is for a code that is read out across a room.
const CodeSize fyne.ThemeSizeName = "rookeryCode"

var sizes = map[fyne.ThemeSizeName]float32{
	CodeSize:                          34,
	fynetheme.SizeNameCaptionText:     12,
	fynetheme.SizeNameSubHeadingText:  16,
	fynetheme.SizeNameHeadingText:     20,
	fynetheme.SizeNameInnerPadding:    7,
	fynetheme.SizeNameLineSpacing:     2,
	fynetheme.SizeNameInputRadius:     6,
	fynetheme.SizeNameSelectionRadius: 5,
}

type rookery struct {
	fyne.Theme
	appearance settings.Appearance
}

// New returns the theme, which is light or dark as the system is.
func New() fyne.Theme { return For(settings.SystemAppearance) }

// For returns the theme in a chosen appearance.
func For(appearance settings.Appearance) fyne.Theme {
	return rookery{fynetheme.DefaultTheme(), appearance}
}

func (t rookery) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	switch t.appearance {
	case settings.Light:
		variant = fynetheme.VariantLight
	case settings.Dark:
		variant = fynetheme.VariantDark
	default:
	}
	pair, ours := colors[name]
	if !ours {
		return t.Theme.Color(name, variant)
	}
	shade := pair.light
	if variant == fynetheme.VariantDark {
		shade = pair.dark
	}
	if name == fynetheme.ColorNameForeground {
		return legibleInMenus(shade)
	}
	return shade
}

// legibleInMenus works round Fyne 2.7.1, which draws a menu's shortcuts with the
// low byte of 95% of the foreground's 16-bit alpha. For an opaque colour that
// comes to 20%; for this alpha, opaque to the eye, it comes to 85%.
func legibleInMenus(c color.NRGBA) color.Color {
	return color.RGBA64{R: uint16(c.R) * 0x101, G: uint16(c.G) * 0x101, B: uint16(c.B) * 0x101, A: 0xffa0}
}

func (t rookery) Size(name fyne.ThemeSizeName) float32 {
	if name == fynetheme.SizeNameLineSpacing && tallLines.Load() {
		return sizes[name] - 1 // A paragraph keeps its height.
	}
	if size, ours := sizes[name]; ours {
		return size
	}
	return t.Theme.Size(name)
}

// Color returns a colour of the current theme. The empty name is transparent.
func Color(name fyne.ThemeColorName) color.Color {
	if name == "" {
		return color.Transparent
	}
	return fynetheme.Color(name)
}
