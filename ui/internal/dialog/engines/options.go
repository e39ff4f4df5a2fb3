package engines

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"rookery/core/engine"
	"rookery/core/settings"
	"rookery/core/uci"
	"rookery/ui/internal/text"
	"rookery/ui/internal/theme"
	"rookery/ui/internal/widget/controls"
)

const optionsHeight = 290

var thinkingTimes = []settings.Seconds{0.1, 0.5, 1, 2, 5, 10, 30}

// optionsForm edits a copy of an added engine, which Save hands back.
type optionsForm struct {
	engine   settings.Engine
	declared []uci.Option
	values   map[string]string

	name, nodes, depth *controls.Field
	dialog             *controls.Dialog
	notice             *controls.Notice
}

// naming says whether the form asks for a name. Rooms refer to an engine by it, so only a new one can be named.
type naming bool

const (
	keepName naming = false
	askName  naming = true
)

func showOptions(window fyne.Window, added settings.Engine, profile engine.Profile, name naming, saved func(settings.Engine)) {
	added.Rules = profile.Engine.Rules // The program may have been replaced by a newer one.
	f := &optionsForm{engine: added, declared: profile.Options, values: map[string]string{}, notice: controls.NewNotice()}
	f.name, f.nodes, f.depth = controls.NewField(added.Name, func() {}), newLimitField(uint64(added.Nodes)), newLimitField(uint64(added.Depth))
	f.name.Fill(added.Name)
	rows := controls.Column(theme.Gap, nil)
	if name == askName {
		rows.Add(labelled(text.Get("engines.name"), f.name))
	}
	rows.Add(labelled(text.Get("engines.thinks"), f.thinkingTime()))
	rows.Add(labelled(text.Get("engines.nodes"), f.nodes))
	rows.Add(labelled(text.Get("engines.depth"), f.depth))
	for _, option := range f.declared {
		value, changed := added.Options[option.Name]
		if !changed {
			value = option.Default
		}
		f.values[option.Name] = value
		rows.Add(labelled(caption(option), f.control(option)))
	}
	scroll := container.NewVScroll(controls.Inset(theme.Gap, 0, rows))
	scroll.SetMinSize(fyne.NewSize(0, min(optionsHeight, rows.MinSize().Height)))
	f.dialog = controls.NewDialog(window, text.OneLine(added.Name), dialogWidth, controls.Column(theme.Gap, nil, scroll, f.notice))
	f.dialog.AddButton(text.Get("action.cancel"), widget.MediumImportance, f.dialog.Close)
	f.dialog.Show(f.dialog.AddButton(text.Get("action.save"), widget.HighImportance, func() {
		problem := f.applyLimits()
		if problem.Text == "" {
			problem = controls.Complaint(f.apply())
		}
		if problem.Text != "" {
			f.notice.SetMessage(problem)
			f.dialog.Fit()
			return
		}
		f.dialog.Close()
		saved(f.engine)
	}))
}

func labelled(name string, control fyne.CanvasObject) fyne.CanvasObject {
	const labelWidth = 250
	return controls.Row(theme.Gap, control, controls.Wide(labelWidth, controls.NewLine(name, controls.Body)), control)
}

func caption(option uci.Option) string {
	if option.Kind == uci.Spin {
		return fmt.Sprintf("%s (%d–%d)", text.OneLine(option.Name), option.Min, option.Max)
	}
	return text.OneLine(option.Name)
}

func (f *optionsForm) thinkingTime() fyne.CanvasObject {
	times, current := slices.Clone(thinkingTimes), settings.Seconds(f.engine.MoveTime().Seconds())
	at, listed := slices.BinarySearch(times, current)
	if !listed {
		times = slices.Insert(times, at, current)
	}
	var names []string
	for _, seconds := range times {
		names = append(names, text.Format("engines.seconds", text.Args{"Seconds": fmt.Sprint(seconds)}))
	}
	list := controls.NewSelect(names, func(i int) { f.engine.SecondsPerMove = times[i] })
	list.Choose(at)
	return list
}

func (f *optionsForm) control(option uci.Option) fyne.CanvasObject {
	value := f.values[option.Name]
	switch {
	case option.Kind == uci.Check:
		return f.choice(option, []string{text.Get("engines.off"), text.Get("engines.on")}, []string{strconv.FormatBool(false), strconv.FormatBool(true)})
	case option.Kind == uci.Combo && len(option.Choices) > 0:
		return f.choice(option, option.Choices, option.Choices)
	}
	var field *controls.Field
	field = controls.NewField(text.OneLine(option.Default), func() { f.values[option.Name] = strings.TrimSpace(field.Text) })
	// An entry that scrolls by itself would swallow the wheel that scrolls the form.
	if option.Kind == uci.Spin {
		field.Wrapping, field.Scroll = fyne.TextWrapOff, fyne.ScrollNone
	}
	field.Fill(value)
	return field
}

func (f *optionsForm) choice(option uci.Option, names, values []string) fyne.CanvasObject {
	list := controls.NewSelect(names, func(i int) { f.values[option.Name] = values[i] })
	list.Choose(slices.IndexFunc(values, func(value string) bool { return strings.EqualFold(value, f.values[option.Name]) }))
	return list
}

// apply keeps only what differs from the defaults. An emptied field means the default.
func (f *optionsForm) apply() error {
	changed := map[string]string{}
	for _, option := range f.declared {
		switch value := f.values[option.Name]; {
		case value == "" || value == option.Default:
		case option.Accepts(value):
			changed[option.Name] = value
		default:
			return &uci.OptionError{Name: option.Name, Value: value}
		}
	}
	f.engine.Options, f.engine.Name = changed, cmp.Or(strings.TrimSpace(f.name.Text), f.engine.Name)
	return nil
}
